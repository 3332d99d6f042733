import { rm } from 'node:fs/promises';
import { messageOf } from '../api/errors.ts';
import type { Download, NetworkSettings } from '../api/models.ts';
import type { Environment } from '../platform/environment.ts';
import { catalogue, type Model } from './catalogue.ts';
import type { Source } from './download/install.ts';
import { folderBytes, modelFolder, partialFolder } from './installed.ts';
import { networkSettings } from './network.ts';
import type { Saved, State } from './state.ts';

export interface Downloads {
  /** Starts or resumes, with exactly the given settings, or else the inherited ones. */
  fetch(model: Model, network?: NetworkSettings): void;
  /** Merged network settings: the bridge's win over the host's, and those over the saved ones. */
  inherited(model: Model, fromBridge?: NetworkSettings): NetworkSettings;
  /** Resolves when the model is installed, or the copy is cancelled. */
  copy(model: Model, folder: string): Promise<void>;
  /** Goes on with every download that neither the user nor a lasting fault has stopped. */
  resume(): void;
  pause(model: Model): Promise<void>;
  cancel(model: Model): Promise<void>;
  progress(model: Model): Download | null;
  busy(): boolean;
  close(): Promise<void>;
}

export interface DownloadCallbacks {
  /** The model's folder is about to be replaced. */
  release(model: Model): Promise<unknown>;
  finished(): void;
}

interface Job {
  abort: AbortController;
  progress: Download;
  /** Never rejects. Gives the error that ended the job, or null. */
  done: Promise<unknown>;
}

const reportEveryMs = 250;
const speedOverMs = 5000;
/** How often a download is retried, for a computer that was offline when the host started. */
const resumeAfterMs = 5 * 60_000;

function standing(state: Download['state'], bytes: number, total: number): Download {
  return { state, bytes, total, bytesPerSecond: 0, secondsLeft: null, error: null };
}

export function createDownloads(
  env: Environment,
  state: State,
  callbacks: DownloadCallbacks,
): Downloads {
  const jobs = new Map<Model, Job>();
  let resumeTimer: NodeJS.Timeout | undefined;
  let closed = false;

  function record(model: Model, entry: Saved['downloads'][string] | null): void {
    state.update(({ downloads }) => {
      if (entry) downloads[model.id] = entry;
      else Reflect.deleteProperty(downloads, model.id);
    });
  }

  function begin(model: Model, source: Source, settle: (error: unknown) => void): Job {
    const folder = partialFolder(env.paths, model);
    const abort = new AbortController();
    const samples: { at: number; bytes: number }[] = [];
    let latest: Download | null = null;

    function report(phase: Download['state'], bytes: number, total: number): void {
      const isNews = phase !== latest?.state;
      latest = standing(phase, bytes, total);
      if (isNews) publish();
    }

    function publish(): void {
      if (!latest) return;
      const { bytes, total } = latest;
      const at = performance.now();
      const last = samples.at(-1);
      if (last && bytes < last.bytes) samples.length = 0;
      samples.push({ at, bytes });
      while (samples.length > 2 && at - (samples[0]?.at ?? at) > speedOverMs) samples.shift();
      const [first = { at, bytes }] = samples;
      const bytesPerSecond = Math.round((1000 * (bytes - first.bytes)) / (at - first.at)) || 0;
      const secondsLeft = bytesPerSecond ? Math.ceil((total - bytes) / bytesPerSecond) : null;
      job.progress = { ...latest, bytesPerSecond, secondsLeft };
      env.emit('models');
    }

    const previous = jobs.get(model);
    async function work(): Promise<unknown> {
      await previous?.done;
      // Progress is reported on a timer, so that a stalled download shows its speed falling.
      const clock = setInterval(publish, reportEveryMs).unref();
      const error = await import('./download/install.ts')
        .then(({ install }) =>
          install(
            { model, folder, signal: abort.signal, report },
            source,
            modelFolder(env.paths, model),
            () => callbacks.release(model),
          ),
        )
        .then(
          () => null,
          (fault: unknown) => fault,
        );
      clearInterval(clock);
      if (jobs.get(model) === job) jobs.delete(model);
      const stoppedByUser = error !== null && abort.signal.aborted;
      try {
        if (!stoppedByUser) settle(error);
        if (!closed) callbacks.finished();
      } catch (fault) {
        env.log(`The end of a download could not be recorded: ${messageOf(fault)}`);
      }
      return stoppedByUser ? null : error;
    }

    const progress = standing('downloading', folderBytes(folder), model.downloadBytes);
    const job: Job = { abort, progress, done: work() };
    jobs.set(model, job);
    env.emit('models');
    return job;
  }

  function fetch(model: Model, network = inherited(model)): void {
    if (closed || jobs.get(model)?.abort.signal.aborted === false) return;
    // Kept, so that a host started later without these settings uses the same mirror and proxy.
    record(model, { network, stopped: false, error: null });
    begin(model, { network }, (error) => {
      if (!error) return record(model, null);
      const passing = error instanceof Error && 'waitMs' in error;
      record(model, { network, stopped: !passing, error: messageOf(error) });
      env.log(`${model.name} was not downloaded: ${messageOf(error)}`);
      clearTimeout(resumeTimer);
      resumeTimer = setTimeout(resume, resumeAfterMs).unref();
    });
  }

  function savedNetwork(model: Model): NetworkSettings | undefined {
    return state.get().downloads[model.id]?.network;
  }

  function inherited(model: Model, fromBridge?: NetworkSettings): NetworkSettings {
    return { ...savedNetwork(model), ...networkSettings(), ...fromBridge };
  }

  function resume(): void {
    for (const model of catalogue) {
      if (state.get().downloads[model.id]?.stopped === false) fetch(model);
    }
  }

  async function halt(model: Model): Promise<void> {
    jobs.get(model)?.abort.abort();
    await jobs.get(model)?.done;
  }

  async function cancel(model: Model): Promise<void> {
    record(model, null);
    await halt(model);
    if (!jobs.has(model))
      await rm(partialFolder(env.paths, model), { recursive: true, force: true });
  }

  return {
    fetch,
    inherited,
    resume,
    cancel,
    async copy(model, folder) {
      await halt(model);
      const error = await begin(model, { folder }, (fault) => {
        if (!fault) record(model, null);
      }).done;
      // Remove the partial files, unless an unfinished download of this model needs them.
      if (!state.get().downloads[model.id]) await cancel(model);
      if (error) throw error;
    },
    async pause(model) {
      const network = savedNetwork(model);
      if (network) record(model, { network, stopped: true, error: null });
      await halt(model);
    },
    progress(model) {
      const saved = state.get().downloads[model.id];
      if (jobs.has(model) || !saved) return jobs.get(model)?.progress ?? null;
      const bytes = folderBytes(partialFolder(env.paths, model));
      const total = Math.max(bytes, model.downloadBytes);
      return { ...standing(saved.error ? 'failed' : 'paused', bytes, total), error: saved.error };
    },
    busy: () => jobs.size > 0,
    async close() {
      closed = true;
      clearTimeout(resumeTimer);
      await Promise.all([...jobs.keys()].map(halt));
    },
  };
}

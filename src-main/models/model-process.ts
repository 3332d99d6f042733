import type { Environment, Subprocess } from '../platform/environment.ts';
import { programFile } from '../platform/program.ts';
import { forkNode } from '../platform/subprocess.ts';
import type { Model } from './catalogue.ts';
import type { Calls, Reply } from './process/protocol.ts';

/** The host's end of a process that holds one model. */
export interface ModelProcess {
  /** One call at a time. Any failure ends the process, since its state is then unknown. */
  call<Name extends keyof Calls>(
    name: Name,
    input: Parameters<Calls[Name]>[0],
    timeoutMs: number,
  ): Promise<ReturnType<Calls[Name]>>;
  /** Resolves when the process has gone, with the fault that ended it, if any. */
  ended: Promise<ModelFault | null>;
  stop(): Promise<unknown>;
}

/** Its message is a clause, such as "it stopped answering". */
export class ModelFault extends Error {
  readonly engineBroken: boolean;

  constructor(cause: string, engineBroken = false) {
    super(cause.trim().split('\n')[0]?.replace(/\.+$/, '').slice(0, 300));
    this.engineBroken = engineBroken;
  }
}

function launch(env: Environment, model: Model): Subprocess {
  const file = programFile('model-process.cjs');
  const variables = { ...process.env, ORT_DISABLE_TELEMETRY: '1' };
  // llama.cpp allocates more at once than any Electron process may, so it needs a real Node.
  const fork = (model.engine === 'onnx' && env.forkUtility) || forkNode;
  return fork(file, variables);
}

export function startModelProcess(env: Environment, model: Model): ModelProcess {
  const child = launch(env, model);
  const end = Promise.withResolvers<ModelFault | null>();
  let receive: ((reply: Reply) => void) | null = null;
  let outcome: ModelFault | null | undefined;
  let exited = false;

  // An engine may print its input, so its output is logged only until it gets the first memory.
  let startupOutput = '';
  let starting = true;
  child.stderr?.on('data', (chunk) => {
    if (starting) startupOutput = (startupOutput + String(chunk)).slice(-2000);
  });

  function finish(fault: ModelFault | null): void {
    if (outcome === undefined) outcome = fault;
    if (!exited) child.kill();
  }

  child.onMessage((reply) => outcome === undefined && receive?.(reply as Reply));
  child.onExit((code) => {
    exited = true;
    // Code 0 is a crash too: a utility process exits with it when WebGPU finds no adapter.
    const how = code === null ? 'was killed' : `crashed with code ${code}`;
    finish(new ModelFault(`its process ${how}`));
    if (outcome && starting && startupOutput) env.log(`${model.name}: ${startupOutput.trim()}`);
    end.resolve(outcome ?? null);
  });

  const gone = (): ModelFault => outcome ?? new ModelFault('it was unloaded');
  void end.promise.then(() => receive?.({ error: '', engineBroken: false }));

  return {
    call(name, input, timeoutMs) {
      if (exited) return Promise.reject(gone());
      starting &&= name === 'load' || name === 'check';
      return new Promise((resolve, reject) => {
        const timer = setTimeout(() => finish(new ModelFault('it stopped answering')), timeoutMs);
        receive = (reply) => {
          clearTimeout(timer);
          if ('result' in reply) resolve(reply.result as ReturnType<Calls[typeof name]>);
          else if (exited) reject(gone());
          else finish(new ModelFault(reply.error, reply.engineBroken));
        };
        child.send({ name, input });
      });
    },
    ended: end.promise,
    stop() {
      finish(null);
      return end.promise;
    },
  };
}

import { messageOf } from '../api/errors.ts';
import type { DeviceCheck } from '../api/models.ts';
import type { Model } from './catalogue.ts';
import type { SelfCheck } from './process/protocol.ts';

/** Which device a model runs on, and why. */
export interface DeviceChoice {
  device: string;
  reason: string;
  /** How long the self-check takes there. */
  milliseconds: number;
}

export type Trial = (SelfCheck & { device: string }) | { fault: unknown };

/** The devices must agree, since stored vectors may come from one and a query's from the other. */
function agree(model: Model, a: SelfCheck, b: SelfCheck): boolean {
  const tolerance = model.role === 'embedder' ? 0.05 : 2;
  return a.scores.every((score, i) => Math.abs(score - (b.scores[i] ?? NaN)) <= tolerance);
}

/** Keeps the GPU only if it is right and faster. Throws the CPU's fault if neither works. */
export function chooseDevice(model: Model, cpu: Trial, gpu: Trial | null): DeviceChoice {
  const on = (
    { device, milliseconds }: Exclude<Trial, { fault: unknown }>,
    reason: string,
  ): DeviceChoice => ({
    device,
    reason,
    milliseconds,
  });
  if ('fault' in cpu) {
    if (!gpu || 'fault' in gpu) throw cpu.fault;
    return on(gpu, `The CPU could not be used: ${messageOf(cpu.fault)}.`);
  }
  if (!gpu) return on(cpu, 'The setting to use only the CPU is on.');
  if ('fault' in gpu) return on(cpu, gpuFailed(gpu.fault));
  if (!agree(model, cpu, gpu)) return on(cpu, "The GPU's answers differ from the CPU's.");
  const times = `${Math.ceil(gpu.milliseconds)} ms against ${Math.ceil(cpu.milliseconds)} ms`;
  return gpu.milliseconds < cpu.milliseconds
    ? on(gpu, `The GPU passed the self-check and is faster than the CPU: ${times}.`)
    : on(cpu, `The GPU works but is no faster than the CPU: ${times}.`);
}

function gpuFailed(fault: unknown): string {
  const cause = messageOf(fault);
  return /adapter|no GPU/i.test(cause)
    ? 'No usable GPU was found.'
    : `The GPU could not be used: ${cause}.`;
}

export function describeTrial(model: Model, tried: 'cpu' | 'gpu', trial: Trial): DeviceCheck {
  return 'fault' in trial
    ? {
        model: model.id,
        device: tried,
        ok: false,
        milliseconds: null,
        error: messageOf(trial.fault),
      }
    : {
        model: model.id,
        device: trial.device,
        ok: true,
        milliseconds: Math.ceil(trial.milliseconds),
        error: null,
      };
}

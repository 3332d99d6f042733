import { InkedError } from '../../api/errors.ts';
import type { Model } from '../catalogue.ts';
import { freeDisk } from '../computer.ts';
import { formatBytes } from '../format.ts';

/** The work of bringing a model's files into a folder, from the Hub or from another folder. */
export interface Transfer {
  model: Model;
  folder: string;
  signal: AbortSignal;
  report(state: 'downloading' | 'verifying', bytes: number, total: number): void;
  /** A request has failed for this reason, and will be made again. */
  interrupted?(reason: string): void;
}

/** The store is usually on the same disk, and must still be able to save. */
const reserveBytes = 200e6;

/** The space needed and the space that is free, in words, if `bytes` do not fit in the folder. */
export function shortage(folder: string, bytes: number): { needed: string; free: string } | null {
  const free = freeDisk(folder);
  if (free === null || bytes + reserveBytes <= free) return null;
  return { needed: formatBytes(bytes + reserveBytes), free: formatBytes(free) };
}

export function needRoom({ model, folder }: Transfer, bytes: number): void {
  const lack = shortage(folder, bytes);
  if (!lack) return;
  throw new InkedError(
    'disk',
    `${model.name} needs ${lack.needed} of disk space and ${lack.free} is free; make room, or set INKED_MODELS to a folder on another disk.`,
  );
}

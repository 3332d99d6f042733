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
}

/** The store is usually on the same disk, and must still be able to save. */
const reserveBytes = 200e6;

export function needRoom({ model, folder }: Transfer, bytes: number): void {
  const free = freeDisk(folder);
  if (free === null || bytes + reserveBytes <= free) return;
  throw new InkedError(
    'disk',
    `${model.name} needs ${formatBytes(bytes + reserveBytes)} of disk space and ${formatBytes(free)} is free; make room, or set INKED_MODELS to a folder on another disk.`,
  );
}

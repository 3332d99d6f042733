import type { ImportReport } from '../api/transfer.ts';

const sampleCount = 10;
const sampleCharacters = 200;
const listedSkips = 1000;

export function emptyReport(): ImportReport {
  return {
    ...{ formats: [], added: 0, updated: 0, trashed: 0, present: 0, skipped: 0 },
    ...{ addedSamples: [], presentSamples: [], skips: [], change: null },
  };
}

export function addSample(samples: string[], content: string): void {
  if (samples.length === sampleCount) return;
  const isLong = content.length > sampleCharacters;
  samples.push(isLong ? `${content.slice(0, sampleCharacters).toWellFormed()}…` : content);
}

export function addSkip(report: ImportReport, skip: ImportReport['skips'][number]): void {
  if (report.skipped++ < listedSkips) report.skips.push(skip);
}

import * as v from 'valibot';
import { allWith, nothing, onStore, returns } from './operation.ts';

export interface ImportReport {
  /** The formats that were recognised, in words. */
  formats: string[];
  added: number;
  /** Merged by `uid` from another computer's export. */
  updated: number;
  /** How many of `updated` go to the trash, because they were deleted on the other computer. */
  trashed: number;
  present: number;
  skipped: number;
  /** The first few of each; the counts above are whole. */
  addedSamples: string[];
  presentSamples: string[];
  skips: { file: string; line: number | null; reason: string }[];
  /** What `activity.undo` takes. Null in a dry run, and when nothing changed. */
  change: number | null;
}

export interface TransferProgress {
  step: 'reading' | 'checking' | 'saving' | 'exporting';
  done: number;
  total: number | null;
}

export const exportFormats = ['json', 'markdown', 'csv', 'text'] as const;
export type ExportFormat = (typeof exportFormats)[number];

export const transferOperations = allWith(onStore, {
  /** Memories that other programs keep on this computer. */
  'transfer.sources': returns<{ name: string; path: string }[]>().given(nothing),
  'transfer.import': returns<ImportReport>().given(
    v.object({
      source: v.union([v.object({ path: v.string() }), v.object({ text: v.string() })]),
      /** What to call the source in reports and in the activity log, if not by its file's name. */
      name: v.optional(v.string()),
      dryRun: v.optional(v.boolean(), false),
      /** Settles dates such as 01/02/2026. */
      dateOrder: v.optional(v.picklist(['dmy', 'mdy'])),
      /** Names the column that holds the text, where a table leaves that open. */
      column: v.optional(v.string()),
    }),
  ),
  'transfer.export': returns<{ count: number }>().given(
    v.object({ format: v.picklist(exportFormats), path: v.string() }),
  ),
  'transfer.progress': returns<TransferProgress | null>().given(nothing),
});

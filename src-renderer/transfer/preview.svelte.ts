import { SvelteSet } from 'svelte/reactivity';
import type { Input } from '../../src-main/api/operations.ts';
import type { ImportReport } from '../../src-main/api/transfer.ts';
import { call } from '../lib/host.ts';
import type { Source } from './importing.svelte.ts';

export type Choices = Pick<
  Input<'transfer.import'>,
  'as' | 'encoding' | 'column' | 'header' | 'dateOrder' | 'project' | 'includeDeleted'
>;

/** A source as it would be imported, read again whenever the user chooses otherwise. */
export class Preview {
  choices = $state.raw<Choices>({});
  /** The last answer. It stays while the next one loads, so that nothing jumps. */
  report = $state.raw<ImportReport | null>(null);
  failure = $state.raw<unknown>(null);
  isLoading = $state(true);
  readonly unticked = new SvelteSet<string>();
  readonly #source: Source;
  #ticket = '';

  constructor(source: Source) {
    this.#source = source;
    $effect(() => {
      const ticket = (this.#ticket = crypto.randomUUID());
      const settle = (report: ImportReport | null, failure: unknown): void => {
        if (ticket === this.#ticket)
          [this.report, this.failure, this.isLoading] = [report, failure, false];
      };
      this.isLoading = true;
      call('transfer.import', { source, ...this.choices, ticket, dryRun: true, asks: true }).then(
        (report) => settle(report, null),
        (failure) => settle(null, failure),
      );
      return () => this.cancel(ticket);
    });
  }

  get #omitted(): string[] {
    const rows = this.report?.rows ?? [];
    return rows.flatMap(({ key, outcome }) =>
      isSaved(outcome) && this.unticked.has(key) ? [key] : [],
    );
  }

  /** How many memories importing would save. */
  get count(): number {
    return this.report ? this.report.added + this.report.updated - this.#omitted.length : 0;
  }

  choose(more: Choices): void {
    this.choices = { ...this.choices, ...more };
  }

  save(): Promise<ImportReport> {
    const ticket = (this.#ticket = crypto.randomUUID());
    return call('transfer.import', {
      source: this.#source,
      ...this.choices,
      ticket,
      omit: this.#omitted,
      asks: true,
    });
  }

  cancel(ticket = this.#ticket): void {
    void call('transfer.cancel', { ticket }).catch(() => {});
  }
}

export function isSaved(outcome: string): boolean {
  return outcome === 'added' || outcome === 'updated';
}

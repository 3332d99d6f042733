<script lang="ts">
  import { messageOf } from '../../src-main/api/errors.ts';
  import type { Input } from '../../src-main/api/operations.ts';
  import type { ImportReport } from '../../src-main/api/transfer.ts';
  import { explain } from '../lib/errors.ts';
  import { call } from '../lib/host.ts';
  import { offerUndo } from '../lib/toasts.svelte.ts';
  import Confirm from '../ui/Confirm.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { Source } from './importing.svelte.ts';
  import Progress from './Progress.svelte';
  import Report from './Report.svelte';
  import { t } from './words.ts';

  const { source, onclose }: { source: Source; onclose: () => void } = $props();

  let answers = $state.raw<Pick<Input<'transfer.import'>, 'dateOrder' | 'column'>>({});
  let report = $state.raw<ImportReport | null>(null);
  let failure = $state.raw<unknown>(null);
  let saving = $state(false);
  let column = $state('');

  const name = $derived(
    'path' in source ? (source.path.split(/[\\/]/).findLast(Boolean) ?? '') : t.pastedName,
  );
  const count = $derived(report ? report.added + report.updated : 0);
  /** The host says which of the command's flags would settle a doubt. Here, a control takes its place. */
  const doubt = $derived(
    failure ? /--(date-order|column)/.exec(messageOf(failure))?.[1] : undefined,
  );

  $effect(() => {
    [report, failure] = [null, null];
    call('transfer.import', { source, ...answers, dryRun: true }).then(
      (answer) => (report = answer),
      (error) => (failure = error),
    );
  });

  async function save(): Promise<void> {
    saving = true;
    const done = await call('transfer.import', { source, ...answers }).finally(
      () => (saving = false),
    );
    offerUndo(t.imported(done.added + done.updated), done.change);
  }

  function useColumn(event: SubmitEvent): void {
    event.preventDefault();
    answers = { ...answers, column };
  }
</script>

<Confirm
  title={t.title(name)}
  verb={count ? t.importCount(count) : report ? t.nothingNew : t.import}
  width={600}
  disabled={!count}
  action={save}
  {onclose}
>
  {#if failure}
    <Notice tone={doubt ? 'warn' : 'bad'}>
      {doubt ? explain(failure).replace(/;[^;]*--.*$/, '.') : explain(failure)}
    </Notice>
    {#if doubt === 'date-order'}
      <div class="row wrap" role="group" aria-label={t.dateOrder}>
        <span class="grow">{t.dateOrder}</span>
        {#each ['dmy', 'mdy'] as const as dateOrder (dateOrder)}
          <button class="button" onclick={() => (answers = { ...answers, dateOrder })}>
            {t[dateOrder]}
          </button>
        {/each}
      </div>
    {:else if doubt}
      <form class="row wrap" onsubmit={useColumn}>
        <input
          class="field grow"
          required
          aria-label={t.column}
          placeholder={t.column}
          bind:value={column}
        />
        <button class="button">{t.useColumn}</button>
      </form>
    {/if}
  {:else if report && !saving}
    <Report {report} />
  {:else}
    <Progress first={saving ? 'saving' : 'reading'} />
  {/if}
</Confirm>

<script lang="ts">
  import type { ImportReport } from '../../src-main/api/transfer.ts';
  import { number } from '../lib/format.ts';
  import Notice from '../ui/Notice.svelte';
  import { t } from './words.ts';

  const { report }: { report: ImportReport } = $props();

  const samples = $derived({
    added: report.addedSamples,
    updated: [],
    present: report.presentSamples,
    skipped: report.skips.map(
      ({ file, line, reason }) => `${line === null ? file : `${file}, ${t.line(line)}`}: ${reason}`,
    ),
  });
  const groups = $derived(
    (['added', 'updated', 'present', 'skipped'] as const).filter(
      (group) => group !== 'updated' || report.updated,
    ),
  );
  let chosen = $derived(groups.find((group) => report[group]) ?? 'added');
</script>

<div class="counts row">
  {#each groups as group (group)}
    <button
      class="well grow"
      aria-pressed={group === chosen}
      disabled={!samples[group].length}
      onclick={() => (chosen = group)}
    >
      <strong class="numbers">{number(report[group])}</strong>
      <span class="hint">{t[group]}</span>
    </button>
  {/each}
</div>
{#if samples[chosen].length}
  {const more = $derived(report[chosen] - samples[chosen].length)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <ul class="card" aria-label={t[chosen]} tabindex="0">
    {#each samples[chosen] as sample, index (index)}<li class="written">{sample}</li>{/each}
    {#if more > 0}<li class="hint">{t.andMore(number(more))}</li>{/if}
  </ul>
{/if}
{#if report.trashed}<Notice tone="warn">{t.trashed(report.trashed)}</Notice>{/if}
{#if report.formats.length}<p class="hint">{t.readAs(report.formats.join(', '))}</p>{/if}

<style>
  .counts {
    align-items: stretch;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  strong {
    display: block;
    color: var(--ink);
    font-size: var(--text-xl);
    line-height: 1.3;
  }
  ul {
    max-height: 34vh;
    overflow: auto;
  }
  li {
    padding: 6px 12px;
  }
</style>

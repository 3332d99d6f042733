<script lang="ts">
  import type { Backup, BackupNote } from '../../src-main/api/backups.ts';
  import { dateTime } from '../lib/format.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { Trash } from '../ui/icons.ts';
  import { describe } from './restore.ts';
  import { t } from './words.ts';

  interface Props {
    backup: Backup;
    /** Without a store there is nothing to compare it with. */
    shut: boolean;
    onchoose: (what: 'inside' | 'restore' | 'delete') => void;
  }
  const { backup, shut, onchoose }: Props = $props();

  const notes = $derived(backup.notes ?? []);
  const tones: Partial<Record<BackupNote, string>> = {
    damaged: 'bad',
    'future-dated': 'warn',
    'only-copy': 'accent',
  };
</script>

<div class="backup row wrap" role="group" aria-label={dateTime(backup.at)}>
  <div class="text">
    <div class="row wrap">
      <span class="name">{dateTime(backup.at)}</span>
      {#each notes as note (note)}<span class={['badge', tones[note]]}>{t[note]}</span>{/each}
    </div>
    <p class="hint">{describe(backup)}</p>
    {#if notes.includes('damaged')}<p class="hint">{t.damagedHint}</p>{/if}
  </div>
  <div class="row">
    <button class="button" disabled={shut} onclick={() => onchoose('inside')}>{t.inside}</button>
    <button class="button" disabled={notes.includes('damaged')} onclick={() => onchoose('restore')}>
      {t.restoreMore}
    </button>
    <IconButton icon={Trash} name={t.deleteMore} onclick={() => onchoose('delete')} />
  </div>
</div>

<style>
  .backup {
    min-height: 54px;
  }
  .text {
    flex: 1 1 220px;
    min-width: 0;
  }
  .name {
    font-weight: 520;
  }
</style>

<script lang="ts">
  import type { ActivityEntry } from '../../src-main/api/activity.ts';
  import { hookQueries } from '../../src-main/api/hook.ts';
  import { describeLabels } from '../labels/labels.ts';
  import { clock, dateTime } from '../lib/format.ts';
  import { showMemory } from '../lib/navigation.svelte.ts';
  import { authorName } from '../lib/store.ts';
  import { undo } from '../lib/toasts.svelte.ts';
  import { common } from '../lib/words.ts';
  import Diff from '../ui/Diff.svelte';
  import { withoutMarks } from '../ui/excerpt.ts';
  import { FileUp, GitMerge, Pencil, Plus, RotateCcw, Search, Trash, Undo2 } from '../ui/icons.ts';
  import { t } from './words.ts';

  const icons = {
    read: Search,
    save: Plus,
    edit: Pencil,
    trash: Trash,
    restore: RotateCcw,
    merge: GitMerge,
    rename: Pencil,
    import: FileUp,
    undo: Undo2,
  };

  const { entry }: { entry: ActivityEntry } = $props();
  const { action, detail, count, memories } = $derived(entry);

  const Icon = $derived(icons[action]);
  /** The words for a read that was no search. */
  const listing = $derived.by(() => {
    if (action !== 'read') return null;
    const query = detail?.trim().toUpperCase();
    if (query === 'ALL') return t.readAll;
    if (query === 'ALL BRIEF') return t.readBriefing;
    if (detail === hookQueries.briefing) return t.gotBriefing;
    return detail === hookQueries.prompt ? t.gotWithPrompt : null;
  });
  let expanded = $state(false);
  const shown = $derived(expanded ? memories : memories.slice(0, listing && count > 3 ? 0 : 3));
</script>

<li>
  <span class={['tile', { accent: action !== 'read' }]}><Icon /></span>
  <div class={['grow', { undone: entry.undone }]}>
    <p class="written">
      <strong>{authorName(entry.client)}</strong>{t.joiner}{listing ?? t[action]}
      {#if detail && !listing}<q>{detail}</q>{/if}
      {#if action === 'read' || count > 1}
        <span class="hint">
          · {action === 'read' && !listing ? t.results(count) : common.memories(count)}
        </span>
      {/if}
    </p>
    {#each shown as { id, content, before, labels } (id)}
      {#if before === undefined}
        <button class="memory clip" onclick={() => showMemory(id)}>
          <span class="hint numbers">#{id}</span> <bdi>{withoutMarks(content)}</bdi>
        </button>
      {:else}
        <div class="edit">
          <button class="link numbers" onclick={() => showMemory(id)}>#{id}</button>
          <Diff {before} after={content} />
        </div>
      {/if}
      {const notes = $derived(describeLabels(labels ?? {}))}
      {#if notes.length}<p class="labels clip">{notes.join(' · ')}</p>{/if}
    {/each}
    {#if shown.length < memories.length}
      <button class="link" onclick={() => (expanded = true)}>
        {t.more(memories.length - shown.length)}
      </button>
    {/if}
  </div>
  <div class="end row">
    {#if entry.undone}
      <span class="badge">{common.undone}</span>
    {:else if action !== 'read' && count > 0}
      <button class="button small" onclick={() => undo(entry.id)}>{common.undo}</button>
    {/if}
    <time class="hint numbers" title={dateTime(entry.at)}>{clock(entry.at)}</time>
  </div>
</li>

<style>
  li {
    display: flex;
    align-items: start;
    gap: 12px;
    padding-block: 10px;

    @media (width < 520px) {
      flex-wrap: wrap;

      .grow {
        flex-basis: 70%;
      }
    }
  }
  .tile {
    width: 26px;
    height: 26px;
    border-radius: 8px;
  }
  p {
    padding-top: 3px;
    color: var(--ink-soft);
    white-space: normal;
  }
  strong,
  q {
    color: var(--ink);
  }
  .memory {
    display: block;
    max-width: 100%;
    min-height: 24px;
    color: var(--ink-soft);
    font-size: 13px;
    cursor: pointer;

    &:hover {
      color: var(--accent);
    }
    .undone & {
      text-decoration: line-through;
    }
  }
  .edit {
    display: flex;
    align-items: baseline;
    gap: 4px;
    color: var(--ink-soft);
    font-size: 13px;

    :global(p) {
      min-width: 0;
      white-space: normal;
    }
  }
  .labels {
    padding: 0 0 2px;
    color: var(--ink-faint);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  .link {
    min-height: 24px;
    font-size: var(--text-sm);
  }
  .end {
    flex: none;
    gap: 12px;
    height: 26px;
    margin-left: auto;
  }
</style>

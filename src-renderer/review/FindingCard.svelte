<script lang="ts">
  import type { Memory } from '../../src-main/api/memories.ts';
  import type { Finding } from '../../src-main/api/review.ts';
  import { date } from '../lib/format.ts';
  import { call } from '../lib/host.ts';
  import { showMemory } from '../lib/navigation.svelte.ts';
  import { authorName } from '../lib/store.ts';
  import { attempt, offerUndo } from '../lib/toasts.svelte.ts';
  import { changeMemories } from '../memories/changes.ts';
  import Highlighted from '../ui/Highlighted.svelte';
  import { Clock, Copy, KeyRound } from '../ui/icons.ts';
  import { t } from './words.ts';

  const icons = { secret: KeyRound, duplicate: Copy, stale: Clock };
  const tones = { secret: 'bad', duplicate: 'accent', stale: '' };

  const { finding, onmerge }: { finding: Finding; onmerge: () => void } = $props();
  const { key, kind, memories } = $derived(finding);
  const Icon = $derived(icons[kind]);

  async function keep(memory: Memory, other: Memory): Promise<void> {
    const input = { keep: memory, drop: other, content: memory.content };
    const changed = await attempt(call('review.merge', input));
    if (changed) offerUndo(t.kept, changed.change);
  }
</script>

<article class="card" aria-label={t[kind]}>
  <header class="row wrap">
    <span class="tile {tones[kind]}"><Icon /></span>
    <h2 class="grow">{t[kind]}</h2>
    {#if memories.length > 1}<button class="button small" onclick={onmerge}>{t.merge}</button>{/if}
    <button
      class="button quiet small"
      title={t.dismissHint}
      onclick={() => attempt(call('review.dismiss', { key }))}
    >
      {t.dismiss}
    </button>
  </header>
  <div class="sides">
    {#each memories as memory, index (memory.id)}
      {const other = $derived(memories[1 - index])}
      <div
        class="side stack"
        role="group"
        aria-label={other ? (index ? t.newer : t.older) : `#${memory.id}`}
      >
        <p class="written grow">
          <Highlighted text={memory.content} spans={finding.spans[index]} room={120} />
        </p>
        <div class="row wrap">
          <span class="about hint grow">
            <button class="link numbers" title={t.open} onclick={() => showMemory(memory.id)}>
              #{memory.id}
            </button>
            · {authorName(memory.author)} · {date(memory.changedAt)}
            {#if memory.project}· {memory.project}{/if}
          </span>
          {#if other}
            <button class="button small" onclick={() => keep(memory, other)}>{t.keep}</button>
          {:else}
            <button
              class="button small"
              onclick={() => changeMemories([memory.id], { trashed: true })}
            >
              {t.trash}
            </button>
          {/if}
        </div>
        {#if kind === 'secret'}<p class="hint">{t.secretHint}</p>{/if}
      </div>
    {/each}
  </div>
</article>

<style>
  header {
    padding-block: 8px;
    padding-right: 10px;
  }
  h2,
  .about {
    min-width: 130px;
  }
  .tile {
    width: 26px;
    height: 26px;
    border-radius: 8px;
  }
  .sides {
    display: flex;
    padding: 0;
  }
  .side {
    flex: 1;
    padding: 12px 16px;

    + .side {
      border-left: 1px solid var(--line);
    }
  }
  @media (width < 640px) {
    .sides {
      flex-direction: column;
    }
    .side + .side {
      border-top: 1px solid var(--line);
      border-left: 0;
    }
  }
</style>

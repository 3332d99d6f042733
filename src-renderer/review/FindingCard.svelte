<script lang="ts">
  import type { Finding } from '../../src-main/api/review.ts';
  import { date } from '../lib/format.ts';
  import { call } from '../lib/host.ts';
  import { showMemory } from '../lib/navigation.svelte.ts';
  import { authorName } from '../lib/store.ts';
  import { attempt, offerUndo } from '../lib/toasts.svelte.ts';
  import { changeMemories, replaceMemory } from '../memories/changes.ts';
  import Highlighted from '../ui/Highlighted.svelte';
  import { Clock, Copy, GitCompareArrows, KeyRound } from '../ui/icons.ts';
  import { t } from './words.ts';

  const icons = { secret: KeyRound, related: GitCompareArrows, duplicate: Copy, stale: Clock };
  const tones = { secret: 'bad', related: 'accent', duplicate: 'accent', stale: '' };

  const { finding, onmerge }: { finding: Finding; onmerge: () => void } = $props();
  const { key, kind, memories } = $derived(finding);
  const [older, newer] = $derived(memories);
  const Icon = $derived(icons[kind]);

  async function dismiss(): Promise<void> {
    const input = { key };
    const text = newer ? t.keptBoth : t.dismissed;
    if ((await attempt(call('review.dismiss', input))) === null) {
      offerUndo(text, () => call('review.dismiss', { ...input, dismissed: false }));
    }
  }

  /** The second click of a double click would land on the card that takes this one's place. */
  function ignoreRepeat(event: MouseEvent): void {
    if (event.detail > 1 && (event.target as Element).closest('button')) event.stopPropagation();
  }
</script>

<article class="card" aria-label={t[kind]} onclickcapture={ignoreRepeat}>
  <header class="row wrap">
    <span class="tile {tones[kind]}"><Icon /></span>
    <h2 class="grow">{t[kind]}</h2>
    {#if older && !newer}
      <button class="button small" onclick={() => changeMemories([older.id], { trashed: true })}>
        {t.trash}
      </button>
      <button class="button quiet small" title={t.dismissHint} onclick={dismiss}>
        {t.dismiss}
      </button>
    {/if}
  </header>
  <div class="sides">
    {#each memories as memory, index (memory.id)}
      {const age = $derived(newer && (index ? t.newer : t.older))}
      <div class="side stack" role="group" aria-label={age ?? `#${memory.id}`}>
        <p class="written grow">
          <Highlighted text={memory.content} spans={finding.spans[index]} room={120} />
        </p>
        <p class="hint">
          {#if age}<strong>{age}</strong> ·{/if}
          <button class="link numbers" title={t.open} onclick={() => showMemory(memory.id)}>
            #{memory.id}
          </button>
          · {authorName(memory.author)} · {date(memory.changedAt)}
          {#if memory.project}· {memory.project}{/if}
        </p>
        {#if kind === 'secret'}<p class="hint">{t.secretHint}</p>{/if}
      </div>
    {/each}
  </div>
  {#if older && newer}
    <footer class="row wrap">
      <button
        class={['button small', { on: kind === 'related' }]}
        title={t.replacesHint}
        onclick={() => replaceMemory(older.id, newer.id)}
      >
        {t.newerReplaces}
      </button>
      <button
        class={['button small', { on: kind === 'duplicate' }]}
        title={t.sameHint}
        onclick={onmerge}
      >
        {t.same}
      </button>
      <button class="button small" title={t.bothTrueHint} onclick={dismiss}>{t.bothTrue}</button>
      <button
        class="button quiet small push"
        title={t.replacesHint}
        onclick={() => replaceMemory(newer.id, older.id)}
      >
        {t.olderReplaces}
      </button>
    </footer>
  {/if}
</article>

<style>
  header,
  footer {
    padding-block: 8px;
    padding-right: 10px;
  }
  h2 {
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

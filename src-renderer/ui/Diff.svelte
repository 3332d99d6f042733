<script lang="ts">
  import { diffWordsWithSpace } from 'diff';
  import { common } from '../lib/words.ts';

  const { before, after }: { before: string; after: string } = $props();
  const parts = $derived(diffWordsWithSpace(before, after, { timeout: 150 }));
</script>

{#if parts}
  <p class="written">
    {#each parts as part, index (index)}{#if part.added}<ins>
          {part.value}
        </ins>{:else if part.removed}<del>{part.value}</del>{:else}{part.value}{/if}{/each}
  </p>
{:else}
  <p class="hint">{common.tooDifferent}</p>
  <p class="written">{after}</p>
{/if}

<style>
  ins {
    background: var(--good-wash);
    color: var(--good);
    text-decoration-color: color-mix(in srgb, currentColor 40%, transparent);
    text-underline-offset: 3px;
  }
  del {
    background: var(--bad-wash);
    color: var(--bad);
  }
</style>

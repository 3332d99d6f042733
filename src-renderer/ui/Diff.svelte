<script lang="ts">
  import { common } from '../lib/words.ts';
  import { stretchesOf } from './stretches.ts';

  const { before, after }: { before: string; after: string } = $props();
  const stretches = $derived(stretchesOf(before, after));
</script>

{#if stretches}
  <p class="written">
    {#each stretches as { same, removed, added }, index (index)}{same}{#if removed}<del>
          {removed}
        </del>{/if}{#if added}<ins>{added}</ins>{/if}{/each}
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
  del + ins {
    margin-left: 3px;
  }
  del {
    background: var(--bad-wash);
    color: var(--bad);
  }
</style>

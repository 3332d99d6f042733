<script lang="ts">
  import { call } from '../lib/host.ts';
  import { live } from '../lib/live.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Browser from './Browser.svelte';
  import { browsing } from './browsing.svelte.ts';
  import Sources from './Sources.svelte';

  const kept = live(['conversations'], () => call('conversations.sources', {}));
  const isEmpty = $derived(kept.value?.sources.every(({ conversations }) => !conversations));

  // The page must not change under the user when the first source begins to give something.
  $effect.pre(() => {
    if (isEmpty) browsing.atSources = true;
  });
</script>

<Loaded from={kept}>
  {#snippet children(all)}
    {#if browsing.atSources}
      <Sources {all} isEmpty={!!isEmpty} />
    {:else}
      <Browser isReading={all.sources.some(({ reading }) => reading !== null)} />
    {/if}
  {/snippet}
</Loaded>

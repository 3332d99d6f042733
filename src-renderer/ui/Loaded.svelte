<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { explain } from '../lib/errors.ts';
  import type { Live } from '../lib/live.svelte.ts';
  import { common } from '../lib/words.ts';
  import Empty from './Empty.svelte';
  import { CircleAlert } from './icons.ts';
  import Loading from './Loading.svelte';

  const { from, children }: { from: Live<T>; children: Snippet<[T]> } = $props();
</script>

{#if from.error}
  <Empty icon={CircleAlert} tone="bad" title={common.loadFailed} text={explain(from.error)}>
    <button class="button" onclick={from.reload}>{common.retry}</button>
  </Empty>
{:else if from.value === undefined}
  <Loading />
{:else}
  {@render children(from.value)}
{/if}

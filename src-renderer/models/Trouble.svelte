<script lang="ts">
  import type { Result } from '../../src-main/api/operations.ts';
  import { explain } from '../lib/errors.ts';
  import { call } from '../lib/host.ts';
  import { attempt } from '../lib/toasts.svelte.ts';
  import { common } from '../lib/words.ts';
  import Notice from '../ui/Notice.svelte';

  const { models, search }: Pick<Result<'models.list'>, 'models' | 'search'> = $props();
  /** A download explains itself, in its own row. */
  const isDownload = $derived(models.find(({ chosen, inUse }) => chosen && !inUse)?.download);
</script>

{#if search.problem && !isDownload}
  <Notice tone={search.state === 'failed' ? 'bad' : 'warn'}>
    {explain(search.problem)}
    {#snippet actions()}
      <button class="button small" onclick={() => attempt(call('models.retry', {}))}>
        {common.retry}
      </button>
    {/snippet}
  </Notice>
{/if}

<script lang="ts">
  import { explain } from '../lib/errors.ts';
  import { remedyFor } from '../lib/remedies.ts';
  import { attempt } from '../lib/toasts.svelte.ts';
  import Notice from './Notice.svelte';

  /** `problem` is an error, or a message of the host. */
  const { problem, tone = 'bad' }: { problem: unknown; tone?: 'warn' | 'bad' } = $props();
  const remedy = $derived(remedyFor(problem));
  let busy = $state(false);

  async function run(): Promise<void> {
    busy = true;
    await attempt(Promise.resolve(remedy?.run()));
    busy = false;
  }
</script>

{#snippet button()}
  <button class="button small" disabled={busy} onclick={run}>{remedy?.name}</button>
{/snippet}

<Notice {tone} actions={remedy && button}>{explain(problem)}</Notice>

<script lang="ts">
  import type { TransferProgress } from '../../src-main/api/transfer.ts';
  import { number } from '../lib/format.ts';
  import { call } from '../lib/host.ts';
  import { live } from '../lib/live.svelte.ts';
  import { t } from './words.ts';

  const { first }: { first: TransferProgress['step'] } = $props();

  const progress = live(['transfer'], () => call('transfer.progress', {}));
  const { step, done, total } = $derived(progress.value ?? { step: first, done: 0, total: null });
</script>

<div class="stack">
  <p class="row hint">
    {t[step]}
    {#if done}<span class="numbers push">
        {number(done)}{total ? ` / ${number(total)}` : ''}
      </span>{/if}
  </p>
  {#if total}<progress aria-label={t[step]} max={total} value={done}></progress>{:else}<progress
      aria-label={t[step]}
    ></progress>{/if}
</div>

<!-- Shows how far a large undo is, wherever it was started. -->
<script lang="ts">
  import { call } from '../lib/host.ts';
  import { live } from '../lib/live.svelte.ts';
  import Progress from './Progress.svelte';

  const progress = live(['transfer'], () => call('transfer.progress', {}));
</script>

{#if progress.value?.step === 'undoing'}<div><Progress first="undoing" /></div>{/if}

<style>
  div {
    position: fixed;
    inset: auto 0 20px;
    z-index: 30;
    width: min(320px, 100vw - 24px);
    margin: auto;
    padding: 10px 14px 14px;
    border-radius: var(--radius-lg);
    background: var(--raised);
    box-shadow: var(--shadow-lg);
  }
</style>

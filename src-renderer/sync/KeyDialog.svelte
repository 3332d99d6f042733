<script lang="ts">
  import { copy } from '../lib/toasts.svelte.ts';
  import { common } from '../lib/words.ts';
  import { Copy } from '../ui/icons.ts';
  import Modal from '../ui/Modal.svelte';
  import Notice from '../ui/Notice.svelte';
  import { t } from './words.ts';

  const { key, others, onclose }: { key: string; others?: number; onclose: () => void } = $props();
</script>

<Modal title={t.keyTitle} {onclose}>
  <code class="well">{key}</code>
  <p>{t.keyText}</p>
  {#if others}<Notice tone="warn">{t.othersThere}</Notice>{/if}
  {#snippet actions()}
    <button class="button" onclick={() => copy(key)}><Copy />{common.copy}</button>
    <button class="button primary" onclick={onclose}>{t.done}</button>
  {/snippet}
</Modal>

<style>
  code {
    word-break: break-all;
    user-select: all;
  }
</style>

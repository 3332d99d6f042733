<script lang="ts">
  import { copy } from '../lib/toasts.svelte.ts';
  import { Copy } from '../ui/icons.ts';
  import { t } from './words.ts';

  const { oncopy }: { oncopy?: () => void } = $props();
</script>

<div class="well row wrap">
  <p class="written">{t.sentence}</p>
  <button class="button" onclick={() => copy(t.sentence).then(oncopy)}>
    <Copy />{t.copySentence}
  </button>
</div>

<style>
  .well {
    padding: 12px 16px;
    border-radius: var(--radius-lg);
  }
  p {
    flex: 1 1 260px;
    padding-right: 8px;
    color: var(--ink-soft);
  }
</style>

<script lang="ts">
  import { status } from '../lib/store.ts';
  import Notice from '../ui/Notice.svelte';
  import { t } from './words.ts';
</script>

{#if status.value?.syncing}<Notice tone="accent">{t.eraseReach}</Notice>{/if}

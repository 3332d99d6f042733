<script lang="ts">
  import type { Snippet } from 'svelte';

  const { name, hint, children }: { name: string; hint?: string; children: Snippet } = $props();
</script>

<div class="setting row wrap" role="group" aria-label={name}>
  <div class="text">
    <div class="name">{name}</div>
    {#if hint}<p class="hint written">{hint}</p>{/if}
  </div>
  {@render children()}
</div>

<style>
  .setting {
    min-height: 54px;
  }
  .text {
    flex: 1 1 170px;
    min-width: 0;
    padding-right: 8px;
  }
  .name {
    font-weight: 520;
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, hint, children }: { title: string; hint?: string; children: Snippet } = $props();
  const id = $props.id();
</script>

<section class="stack" aria-labelledby={id}>
  <div>
    <h2 {id}>{title}</h2>
    {#if hint}<p class="hint">{hint}</p>{/if}
  </div>
  {@render children()}
</section>

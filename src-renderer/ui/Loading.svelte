<script lang="ts">
  import { common } from '../lib/words.ts';

  const { text }: { text?: string } = $props();
</script>

<div class="stack" role="status">
  <span class={text ? 'hint' : 'unseen'}>{text ?? common.loading}</span>
  {#each [70, 45, 60] as width (width)}<i style:width="{width}%"></i>{/each}
</div>

<style>
  /* It waits before it shows, so that a quick answer never flashes it. */
  div {
    flex: 1;
    gap: 14px;
    padding: 20px;
    animation: appear 200ms 300ms backwards;
  }
  i {
    height: 10px;
    border-radius: 5px;
    background: var(--press);
  }
</style>

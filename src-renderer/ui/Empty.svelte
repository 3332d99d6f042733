<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    icon: Component;
    title: string;
    text?: string;
    tone?: 'accent' | 'good' | 'bad';
    children?: Snippet;
  }
  const { icon: Icon, title, text, tone = 'accent', children }: Props = $props();
</script>

<div class="empty stack" role={tone === 'bad' ? 'alert' : undefined}>
  <span class="tile {tone}"><Icon /></span>
  <h2>{title}</h2>
  {#if text}<p>{text}</p>{/if}
  {#if children}<div class="row wrap">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    align-items: center;
    gap: 4px;
    max-width: min(440px, 100%);
    margin: auto;
    padding: min(40px, 6vh) min(24px, 3vw);
    overflow-wrap: anywhere;
    text-align: center;
    text-wrap: balance;
  }
  .tile {
    width: 44px;
    height: 44px;
    margin-bottom: 10px;
    border-radius: 13px;

    :global(.lucide) {
      width: 20px;
      height: 20px;
    }
  }
  h2 {
    font-size: var(--text-lg);
  }
  p {
    color: var(--ink-faint);
  }
  .row {
    justify-content: center;
    max-width: 100%;
    margin-top: 12px;
  }
</style>

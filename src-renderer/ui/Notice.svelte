<script lang="ts">
  import type { Snippet } from 'svelte';
  import { CircleAlert, CircleCheck, Info, TriangleAlert } from './icons.ts';

  const icons = { accent: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

  interface Props {
    tone: keyof typeof icons;
    children: Snippet;
    actions?: Snippet;
  }
  const { tone, children, actions }: Props = $props();
  const Icon = $derived(icons[tone]);
</script>

<div class="notice row wrap {tone}" role={tone === 'bad' ? 'alert' : 'status'}>
  <div class="text">
    <Icon />
    <div class="grow">{@render children()}</div>
  </div>
  {#if actions}<div class="row wrap">{@render actions()}</div>{/if}
</div>

<style>
  .notice {
    padding: 8px 12px;
    border-radius: 9px;
    background: var(--wash);
    color: var(--tone);
    font-size: var(--text-sm);

    :global(.button:not(.primary)) {
      color: var(--ink);
    }
  }
  .text {
    display: flex;
    flex: 1 1 240px;
    gap: 8px;
    min-width: 0;
    overflow-wrap: anywhere;
    user-select: text;

    > :global(.lucide) {
      margin-top: 2px;
    }
  }
</style>

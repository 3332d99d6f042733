<script lang="ts">
  import type { Span } from '../../src-main/api/memories.ts';
  import { excerpt } from './excerpt.ts';

  interface Props {
    text: string;
    spans?: Span[];
    /** About how many characters there is room for. */
    room: number;
  }
  const { text, spans = [], room }: Props = $props();
</script>

{#each excerpt(text, spans, room) as piece, index (index)}
  {#if piece.marked}<mark>{piece.text}</mark>{:else}{piece.text}{/if}
{/each}

<script lang="ts">
  import type { Span } from '../../src-main/api/memories.ts';
  import { excerpt, withoutMarks } from './excerpt.ts';

  interface Props {
    text: string;
    spans?: Span[];
    /** About how many characters there is room for. */
    room: number;
    /** Leaves out Markdown's marks. */
    tidy?: boolean;
  }
  const { text, spans = [], room, tidy }: Props = $props();
</script>

{#each excerpt(text, spans, room) as piece, index (index)}
  {#if piece.marked}<mark>{piece.text}</mark>{:else}{tidy
      ? withoutMarks(piece.text)
      : piece.text}{/if}
{/each}

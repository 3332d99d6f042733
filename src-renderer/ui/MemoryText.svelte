<script lang="ts">
  import type { Memory } from '../../src-main/api/memories.ts';
  import { withoutMarks } from './excerpt.ts';

  const { memory }: { memory: Pick<Memory, 'content'> } = $props();
</script>

<!-- The first two lines of a memory, for a row that stands for it. -->
<span dir="auto">{withoutMarks(memory.content.slice(0, 400)).toWellFormed()}</span>

<style>
  span {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { place } from '../lib/navigation.svelte.ts';
  import SearchField from '../ui/SearchField.svelte';
  import type { Selection } from './selection.svelte.ts';

  interface Props {
    label: string;
    selection: Selection;
    onenter: () => void;
    children: Snippet;
  }
  const { label, selection, onenter, children }: Props = $props();

  let field: SearchField;

  $effect(() => {
    void place.searches;
    field.focus();
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown') selection.moveBy(1, event.shiftKey);
    else if (event.key === 'ArrowUp') selection.moveBy(-1, event.shiftKey);
    else if (event.key === 'Enter') onenter();
    else if (event.key !== 'Escape') return;
    else if (selection.picked.size) selection.clear();
    else if (place.query) place.query = '';
    else place.filter = {};
    event.preventDefault();
  }
</script>

<SearchField bind:this={field} bind:value={place.query} {label} {onkeydown} {children} />

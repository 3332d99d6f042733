<script lang="ts">
  import type { Snippet } from 'svelte';
  import { limits } from '../../src-main/api/limits.ts';
  import { place } from '../lib/navigation.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { Search, X } from '../ui/icons.ts';
  import type { Selection } from './selection.svelte.ts';
  import { t } from './words.ts';

  interface Props {
    label: string;
    selection: Selection;
    onenter: () => void;
    children: Snippet;
  }
  const { label, selection, onenter, children }: Props = $props();

  let input: HTMLInputElement;

  $effect(() => {
    void place.searches;
    input.focus();
    input.select();
  });

  function clear(): void {
    place.query = '';
    input.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown') selection.moveBy(1, event.shiftKey);
    else if (event.key === 'ArrowUp') selection.moveBy(-1, event.shiftKey);
    else if (event.key === 'Enter') onenter();
    else if (event.key !== 'Escape') return;
    else if (selection.picked.size) selection.clear();
    else if (place.query) clear();
    else place.filter = {};
    event.preventDefault();
  }
</script>

<search class="row">
  <Search />
  <input
    bind:this={input}
    bind:value={place.query}
    class="grow"
    type="search"
    dir="auto"
    spellcheck="false"
    maxlength={limits.queryCharacters}
    aria-label={label}
    placeholder={label}
    {onkeydown}
  />
  {#if place.query}<IconButton icon={X} name={t.clearSearch} onclick={clear} />{/if}
  {@render children()}
</search>

<style>
  search {
    gap: 6px;
    height: min(50px, 15vh);
    padding: 0 10px 0 18px;

    > :global(.lucide) {
      width: 17px;
      height: 17px;
      margin-right: 4px;
      color: var(--ink-faint);
    }
    &:has(input:focus) > :global(.lucide) {
      color: var(--accent);
    }
  }
  input {
    height: 100%;
    outline: 0;
    caret-color: var(--accent);
    font-size: var(--text-lg);

    /* The field has the focus whenever the app is idle, and a blinking caret redraws twice a second. */
    &:placeholder-shown {
      caret-animation: manual;
    }
    &::-webkit-search-cancel-button {
      display: none;
    }
  }
</style>

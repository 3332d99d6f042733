<script lang="ts">
  import type { Snippet } from 'svelte';
  import { limits } from '../../src-main/api/limits.ts';
  import { common } from '../lib/words.ts';
  import IconButton from './IconButton.svelte';
  import { Search, X } from './icons.ts';

  interface Props {
    label: string;
    value: string;
    onkeydown: (event: KeyboardEvent) => void;
    children: Snippet;
  }
  let { label, value = $bindable(), onkeydown, children }: Props = $props();

  let input: HTMLInputElement;

  export function focus(): void {
    input.focus();
    input.select();
  }

  function clear(): void {
    value = '';
    input.focus();
  }
</script>

<search class="row">
  <Search />
  <input
    bind:this={input}
    bind:value
    class="grow"
    type="search"
    dir="auto"
    spellcheck="false"
    maxlength={limits.queryCharacters}
    aria-label={label}
    placeholder={label}
    {onkeydown}
  />
  {#if value}<IconButton icon={X} name={common.clearSearch} onclick={clear} />{/if}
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

<script lang="ts">
  import { ContextMenu } from 'bits-ui';
  import { tick, untrack } from 'svelte';
  import type { Command } from '../lib/commands.svelte.ts';
  import { explain } from '../lib/errors.ts';
  import { holdsMod } from '../lib/keys.ts';
  import { viewNames } from '../lib/words.ts';
  import CommandLabel from '../ui/CommandLabel.svelte';
  import { rowAt, type Rows } from './listing.svelte.ts';
  import Row from './Row.svelte';
  import type { Selection } from './selection.svelte.ts';

  /** Rows have one height, so that the place of any of 100,000 is a multiplication. */
  const HEIGHT = 74;
  const SPARE = 4;

  interface Props {
    rows: Rows;
    selection: Selection;
    commands: Command[];
    onscroll: (index: number) => void;
    onopen: () => void;
    onenter: () => void;
  }
  const { rows, selection, commands, onscroll, onopen, onenter }: Props = $props();

  let box = $state<HTMLElement>();
  let top = $state(0);
  let height = $state(0);
  const first = $derived(Math.floor(top / HEIGHT));
  const perPage = $derived(Math.ceil(height / HEIGHT));
  const visible = $derived.by(() => {
    const from = Math.max(rows.offset, first - SPARE);
    const slice = rows.rows.slice(
      from - rows.offset,
      Math.max(0, first + perPage + SPARE - rows.offset),
    );
    return slice.map((row, at) => ({ row, index: from + at }));
  });

  export const focus = (): void => box?.focus();

  $effect(() => {
    const index = first;
    untrack(() => onscroll(index));
  });

  $effect(() => {
    const start = selection.reveal.index * HEIGHT;
    if (!box) return;
    const lowest = start + HEIGHT + 8 - box.clientHeight;
    box.scrollTop = Math.min(start, Math.max(box.scrollTop, lowest));
  });

  // When rows arrive above the ones in view, those stay put.
  let before: Rows | undefined;
  $effect.pre(() => {
    const [old, now] = [before, (before = rows)];
    untrack(() => {
      if (!old || old.key !== now.key || old.total === now.total || !top) return;
      const id = rowAt(old, first)?.id;
      const found = now.rows.findIndex((row) => row.id === id);
      if (found < 0) return;
      const moved = (top += (now.offset + found - first) * HEIGHT);
      tick().then(() => box?.scrollTo({ top: moved }));
    });
  });

  function onkeydown(event: KeyboardEvent): void {
    const page = Math.max(1, perPage - 1);
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: Infinity,
      Home: -Infinity,
    };
    const step = steps[event.key];
    if (step) selection.moveBy(step, event.shiftKey);
    else if (event.key === 'Enter') onenter();
    else if (event.key === 'Escape') selection.clear();
    else return;
    event.preventDefault();
  }

  function press(event: MouseEvent, id: number, index: number, onTick: boolean): void {
    if (event.button !== 0) {
      if (!selection.picked.has(id)) selection.moveTo(index);
    } else if (event.shiftKey) selection.moveTo(index, true);
    else if (onTick || holdsMod(event)) selection.toggle(index, !onTick);
    else {
      selection.moveTo(index);
      onopen();
    }
  }
</script>

{#if rows.note}<p class="hint">{explain(rows.note)}</p>{/if}
<ContextMenu.Root>
  <ContextMenu.Trigger style="display: contents" tabindex={undefined}>
    <div
      bind:this={box}
      bind:clientHeight={height}
      class="box"
      role="listbox"
      tabindex="0"
      aria-label={viewNames.memories}
      aria-multiselectable="true"
      aria-activedescendant={visible.some(({ row }) => row.id === selection.id)
        ? `memory-${selection.id}`
        : undefined}
      onscroll={(event) => (top = event.currentTarget.scrollTop)}
      {onkeydown}
    >
      <div
        class="track"
        style:height="{rows.total * HEIGHT}px"
        style:padding-top="{(visible[0]?.index ?? 0) * HEIGHT}px"
        style:--height="{HEIGHT}px"
      >
        {#each visible as { row, index } (row.id)}
          <Row
            {row}
            {index}
            total={rows.total}
            sort={rows.query.text ? undefined : rows.query.sort}
            {selection}
            onpress={(event, onTick) => press(event, row.id, index, onTick)}
          />
        {/each}
      </div>
    </div>
  </ContextMenu.Trigger>
  <ContextMenu.Portal>
    <ContextMenu.Content class="menu menu-list" preventScroll={false}>
      {#each commands as command (command.name)}
        <ContextMenu.Item class="menu-item" onSelect={command.run}>
          <CommandLabel {command} />
        </ContextMenu.Item>
      {/each}
    </ContextMenu.Content>
  </ContextMenu.Portal>
</ContextMenu.Root>

<style>
  p {
    padding: 8px 18px;
    border-bottom: 1px solid var(--line);
  }
  .box {
    flex: 1;
    padding: 4px 6px;
    overflow: hidden auto;
    overflow-anchor: none;
    outline: 0;
    contain: strict;

    &:focus-visible :global(.current) {
      outline: 2px solid var(--accent);
      outline-offset: -2px;
    }
  }
</style>

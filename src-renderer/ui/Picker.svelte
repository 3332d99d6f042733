<script lang="ts">
  import { Command, Popover } from 'bits-ui';
  import type { Component } from 'svelte';
  import { number } from '../lib/format.ts';
  import { common } from '../lib/words.ts';
  import { named, type Choice } from './choices.ts';
  import { Check, Plus } from './icons.ts';

  interface Props {
    icon: Component;
    label: string;
    /** What is chosen, shown in place of the label. */
    text?: string;
    choices: Choice[];
    chosen?: (string | null | undefined)[];
    /** Offers what was typed as a new choice. */
    creates?: boolean;
    class?: string;
    onpick: (value: string | null) => void;
  }
  const {
    icon: Icon,
    label,
    text,
    choices,
    chosen = [],
    creates,
    onpick,
    class: look = 'quiet small',
  }: Props = $props();

  const id = $props.id();
  let open = $state(false);
  let typed = $state('');
  const name = $derived(typed.trim());
  const found = $derived(named(choices, name).slice(0, 100));
  const isNew = $derived(
    creates && name && !choices.some((choice) => choice.name.toLowerCase() === name.toLowerCase()),
  );

  function pick(value: string | null): void {
    open = false;
    onpick(value);
  }
</script>

<Popover.Root bind:open onOpenChange={() => (typed = '')}>
  <Popover.Trigger class="button {look}" aria-label={text ? `${label}: ${text}` : label}>
    <Icon /><span class="clip">{text ?? label}</span>
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      class="menu"
      role="dialog"
      aria-label={label}
      align="start"
      sideOffset={4}
      collisionPadding={8}
    >
      <Command.Root {label} shouldFilter={false} vimBindings={false} loop style="display: contents">
        <Command.Input
          class="menu-search"
          aria-controls={id}
          placeholder={creates ? common.findOrCreate : common.find}
          bind:value={typed}
        />
        <Command.List {id} class="menu-list" aria-label={label}>
          {#each found as choice (choice.value)}
            <Command.Item
              class="menu-item"
              value={JSON.stringify(choice.value)}
              onSelect={() => pick(choice.value)}
            >
              <span class="clip">{choice.name}</span>
              {#if chosen.includes(choice.value)}<Check />{/if}
              {#if choice.count}<span class="hint numbers push">{number(choice.count)}</span>{/if}
            </Command.Item>
          {/each}
          {#if isNew}
            <Command.Item class="menu-item" value="new" onSelect={() => pick(name)}>
              <Plus /><span class="clip">{common.create(name)}</span>
            </Command.Item>
          {/if}
        </Command.List>
        {#if !found.length && !creates}<p class="hint">{common.nothingFound}</p>{/if}
      </Command.Root>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  p {
    padding: 0 12px 10px;
  }
  span.clip {
    max-width: 200px;
  }
</style>

import type { Component } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import { isTyping, matches } from './keys.ts';

/** One entry feeds the palette, the menus and the keyboard. */
export interface Command {
  name: string;
  icon: Component;
  /** The first is the one that is shown. */
  keys?: string[];
  run(): unknown;
}

const sources = new SvelteSet<() => Command[]>();

/** Offers commands for as long as the calling component is shown. Later ones come first. */
export function offerCommands(source: () => Command[]): void {
  $effect.pre(() => {
    sources.add(source);
    return () => sources.delete(source);
  });
}

export const allCommands = (): Command[] => [...sources].reverse().flatMap((source) => source());

/** A text field has its own use for these, and for every key without Mod. */
const editingKeys = ['Mod+A', 'Mod+Z'];

export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || document.querySelector('.dialog, .menu')) return;
  const free = (keys: string): boolean =>
    !isTyping(event) || (keys.startsWith('Mod+') && !editingKeys.includes(keys));
  const command = allCommands().find(({ keys }) =>
    keys?.some((one) => matches(event, one) && free(one)),
  );
  if (!command) return;
  event.preventDefault();
  // Holding Delete down must not empty the list.
  if (!event.repeat) command.run();
}

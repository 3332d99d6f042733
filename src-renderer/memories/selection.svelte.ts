/* eslint-disable svelte/prefer-svelte-reactivity -- the set may hold 100,000 ids, and is replaced whole */
import { untrack } from 'svelte';
import { place } from '../lib/navigation.svelte.ts';
import { attempt } from '../lib/toasts.svelte.ts';
import { idsBetween, rowAt, type Listing, type Rows } from './listing.svelte.ts';

/** Held by id, so that an assistant's change can reorder the list without moving it. */
export class Selection {
  /** The memory whose detail is shown. */
  id = $state<number | null>(null);
  /** Those ticked for a change to many at once. */
  picked = $state.raw<ReadonlySet<number>>(new Set());
  /** In a narrow window the list and the detail take turns, and this is the detail's. */
  opened = $state(false);
  /** The place that the list should bring into view. */
  reveal = $state.raw({ index: 0 });

  readonly #listing: Listing;
  #index = 0;
  #anchor = 0;
  #seen: Rows | undefined;
  /** Until the user chooses, a search's best result is the selection. */
  #chosen = false;
  /** Set while the row to be selected is still loading. */
  #waiting = false;

  constructor(listing: Listing) {
    this.#listing = listing;
    $effect.pre(() => {
      void place.searches;
      this.opened = false;
    });
    $effect.pre(() => {
      void [listing.value, place.wanted];
      untrack(() => this.#follow());
    });
  }

  /** What a command acts on. */
  get ids(): number[] {
    return this.picked.size ? [...this.picked] : this.id === null ? [] : [this.id];
  }

  #follow(): void {
    const list = this.#listing.value;
    if (!list) return;
    const before = this.#seen;
    const fresh = list.key !== before?.key;
    this.#seen = list;
    if (place.wanted !== null) {
      [this.id, this.#chosen, this.#waiting] = [place.wanted, true, false];
      this.opened = true;
      this.clear();
      // The list of the search that came before may still be showing.
      if (list.key === this.#listing.key) place.wanted = null;
    } else if (fresh || this.id === null || (list.query.text && !this.#chosen)) {
      this.moveTo(0);
      this.#chosen = false;
    } else if (this.#waiting) {
      this.#settle(Math.min(this.#index, list.total - 1));
    }
    const found = list.rows.findIndex((row) => row.id === this.id);
    if (found >= 0 && !this.#waiting) this.#index = list.offset + found;
    const hasChanged =
      list !== before && (list.offset === before?.offset || list.total !== before?.total);
    if (!fresh && hasChanged && (this.picked.size || (found < 0 && !this.opened)))
      this.#prune(list);
  }

  /** Lets go of what has left the list, so that no command acts on what is not shown. */
  async #prune(list: Rows): Promise<void> {
    const { id } = this;
    const ids = await attempt(idsBetween(list, 0, list.total));
    if (!ids || list !== this.#seen) return;
    const listed = new Set(ids);
    const staying = [...this.picked].filter((one) => listed.has(one));
    const hadPicked = this.picked.size > 0;
    if (staying.length < this.picked.size) this.picked = new Set(staying);
    // A memory that is open stays so, as an edit may well take it out of a search.
    if (id === null || id !== this.id || listed.has(id) || (this.opened && !hadPicked)) return;
    this.#settle(Math.min(this.#index, list.total - 1));
  }

  #settle(index: number): void {
    const list = this.#listing.value;
    const row = list && rowAt(list, index);
    [this.#index, this.#waiting, this.#chosen] = [Math.max(0, index), !row && index >= 0, true];
    if (row || index < 0) this.id = row?.id ?? null;
  }

  /** Keeps the selection where it is, whatever the search finds later. */
  hold(): void {
    this.#chosen = true;
  }

  moveTo(wanted: number, extend = false): void {
    const list = this.#listing.value;
    if (!list) return;
    const index = Math.min(Math.max(wanted, 0), list.total - 1);
    if (!this.picked.size) this.#anchor = this.#index;
    this.#settle(index);
    this.reveal = { index };
    if (!extend) return this.clear();
    this.#pick(Math.min(this.#anchor, index), Math.max(this.#anchor, index) + 1);
  }

  moveBy(step: number, extend = false): void {
    this.moveTo(this.#index + step, extend);
  }

  async #pick(from: number, to: number): Promise<void> {
    const list = this.#listing.value;
    const ids = list && (await attempt(idsBetween(list, from, to)));
    if (list?.key === this.#listing.value?.key) this.picked = new Set(ids);
  }

  toggle(index: number, alongWithShown: boolean): void {
    const picked = new Set(alongWithShown ? this.ids : this.picked);
    this.#settle((this.#anchor = index));
    if (this.id !== null && !picked.delete(this.id)) picked.add(this.id);
    this.picked = picked;
  }

  pickAll(): void {
    this.hold();
    this.#pick(0, this.#listing.value?.total ?? 0);
  }

  clear(): void {
    if (this.picked.size) this.picked = new Set();
  }

  /** Steps to the nearest memory that stays, before the user takes these out of the list. */
  leave(ids: number[]): void {
    const leaving = new Set(ids);
    const { rows = [], offset = 0 } = this.#listing.value ?? {};
    const at = Math.max(0, this.#index - offset);
    const stays = ({ id }: { id: number }): boolean => !leaving.has(id);
    this.id = (rows.slice(at).find(stays) ?? rows.slice(0, at).findLast(stays))?.id ?? null;
    this.#listing.drop(leaving);
    this.#chosen = true;
    this.clear();
  }
}

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isDeclined } from '../lib/host.ts';
  import { common } from '../lib/words.ts';
  import Modal from './Modal.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    title: string;
    /** The name of the button that goes ahead. */
    verb: string;
    danger?: boolean;
    disabled?: boolean;
    width?: number;
    /** The dialog stays until this is done, and shows its failure. */
    action: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }
  const { title, verb, danger, disabled, width, action, onclose, children }: Props = $props();

  let busy = $state(false);
  let failure = $state.raw<unknown>(null);

  export async function confirm(): Promise<void> {
    if (busy || disabled) return;
    [busy, failure] = [true, null];
    try {
      await action();
      onclose();
    } catch (error) {
      [busy, failure] = [false, isDeclined(error) ? null : error];
    }
  }
</script>

<Modal {title} {width} onclose={() => busy || onclose()}>
  {@render children()}
  {#if failure}<Problem problem={failure} />{/if}
  {#snippet actions()}
    <button class="button" disabled={busy} onclick={onclose}>{common.cancel}</button>
    <button
      class={['button', danger ? 'danger' : 'primary']}
      disabled={disabled || busy}
      onclick={confirm}
    >
      {verb}
    </button>
  {/snippet}
</Modal>

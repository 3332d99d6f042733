<script lang="ts">
  import { showKeys } from '../lib/keys.ts';
  import { place, showMemory } from '../lib/navigation.svelte.ts';
  import { offerUndo, toast } from '../lib/toasts.svelte.ts';
  import { common } from '../lib/words.ts';
  import { Pin } from '../ui/icons.ts';
  import Labels from '../ui/Labels.svelte';
  import Modal from '../ui/Modal.svelte';
  import { note } from './note.svelte.ts';
  import NoteField from './NoteField.svelte';
  import { t } from './words.ts';

  const { onclose }: { onclose: () => void } = $props();
  const { project, tags, pinned } = $derived(note.fields);

  if (!note.written)
    note.set({ project: (place.view === 'memories' && place.filter.project) || null });

  async function save(): Promise<void> {
    const created = await note.save();
    if (!created) return;
    onclose();
    showMemory(created.memory.id);
    if (created.change === null) toast(t.known);
    else offerUndo(t.saved, created.change);
  }

  function discard(): void {
    note.discard();
    onclose();
  }
</script>

<Modal title={t.title} width={580} {onclose}>
  <div class="text stack"><NoteField onsubmit={save} /></div>
  <div class="labels row wrap">
    <Labels {project} {tags} onchange={(change) => note.set(change)} />
    <button
      class="button quiet small"
      aria-pressed={pinned}
      onclick={() => note.set({ pinned: !pinned })}
    >
      <Pin />{common.pin}
    </button>
  </div>
  {#snippet actions()}
    <span class="hint grow clip">{showKeys('Shift+Enter')} {t.newLine}</span>
    <button class="button" onclick={discard}>{t.discard}</button>
    <button class="button primary" disabled={!note.written} onclick={save}>
      {t.save}<kbd aria-hidden="true">↵</kbd>
    </button>
  {/snippet}
</Modal>

<style>
  .text {
    min-height: min(110px, 22vh);
    max-height: 46vh;
  }
  .labels {
    gap: 4px;
    margin-left: -9px;
  }
</style>

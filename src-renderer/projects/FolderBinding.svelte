<script lang="ts">
  import type { FolderRow } from '../../src-main/api/projects.ts';
  import { call } from '../lib/host.ts';
  import { attempt, offerUndo } from '../lib/toasts.svelte.ts';
  import { common } from '../lib/words.ts';
  import { projectChoices } from '../ui/choices.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { Folder, RotateCcw } from '../ui/icons.ts';
  import Picker from '../ui/Picker.svelte';
  import { t } from './words.ts';

  const { folder }: { folder: FolderRow } = $props();

  async function bind(project?: string | null): Promise<void> {
    const { path } = folder;
    const before = folder.bound ? folder.project : undefined;
    if ((await attempt(call('projects.bind', { path, project }))) !== null) return;
    offerUndo(t.bound, () => call('projects.bind', { path, project: before }));
  }
</script>

<li class="row wrap" aria-label={folder.path}>
  <div class="grow">
    <code>{folder.path}</code>
    <p class="hint">{folder.bound ? t.chosen : t.byName}</p>
  </div>
  {#if folder.bound}
    <IconButton icon={RotateCcw} name={t.unbind} class="small" onclick={() => bind()} />
  {/if}
  <Picker
    icon={Folder}
    label={common.project}
    text={folder.project ?? common.everywhere}
    class="small"
    choices={projectChoices()}
    chosen={[folder.project]}
    creates
    onpick={bind}
  />
</li>

<style>
  li {
    padding-block: 8px;
  }
  div {
    flex-basis: 200px;
  }
</style>

<script lang="ts">
  import { facets } from '../lib/facets.ts';
  import { number } from '../lib/format.ts';
  import { call } from '../lib/host.ts';
  import { live } from '../lib/live.svelte.ts';
  import { place } from '../lib/navigation.svelte.ts';
  import { copy } from '../lib/toasts.svelte.ts';
  import { common } from '../lib/words.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Modal from '../ui/Modal.svelte';
  import { t } from './words.ts';

  const { onclose }: { onclose: () => void } = $props();

  let project = $state(place.filter.project ?? '');
  const preview = live(['memories'], () =>
    call('memories.previewAll', { project: project || undefined }),
  );
</script>

<Modal title={t.preview} width={760} {onclose}>
  <p>{t.previewLead}</p>
  <div class="row wrap">
    <select aria-label={common.project} bind:value={project}>
      <option value="">{t.allProjects}</option>
      {#each facets.value?.projects ?? [] as { name } (name)}<option>{name}</option>{/each}
    </select>
    {#if preview.value}
      {const { shown, total, tokens } = $derived(preview.value)}
      <span class="hint numbers push">{t.previewSize(number(shown), total, number(tokens))}</span>
    {/if}
  </div>
  <Loaded from={preview}>
    {#snippet children({ text })}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
      <pre class="well" role="document" tabindex="0">{text}</pre>
    {/snippet}
  </Loaded>
  {#snippet actions()}
    <button class="button" onclick={() => copy(preview.value?.text ?? '')}>{common.copy}</button>
    <button class="button primary" onclick={onclose}>{common.close}</button>
  {/snippet}
</Modal>

<style>
  pre {
    max-height: 46vh;
    color: var(--ink);
  }
</style>

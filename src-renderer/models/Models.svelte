<script lang="ts">
  import { explain } from '../lib/errors.ts';
  import { facets } from '../lib/facets.ts';
  import { bytes } from '../lib/format.ts';
  import { call } from '../lib/host.ts';
  import { live } from '../lib/live.svelte.ts';
  import { attempt } from '../lib/toasts.svelte.ts';
  import { common, viewNames } from '../lib/words.ts';
  import { Sparkles } from '../ui/icons.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import Section from '../ui/Section.svelte';
  import Devices from './Devices.svelte';
  import Model from './Model.svelte';
  import { searchState } from './state.ts';
  import { t } from './words.ts';

  const list = live(['models', 'status'], () => call('models.list', {}));
</script>

<!-- Free RAM changes, and an engine may have been added in a terminal. -->
<svelte:window onfocus={list.reload} />

<Page title={viewNames.models} lead={t.lead}>
  <Loaded from={list}>
    {#snippet children({ models, search, forceCpu, totalRamBytes, freeDiskBytes })}
      {const { name, tone } = $derived(searchState(search))}
      {const total = $derived(facets.value?.total ?? 0)}
      <div class="card">
        <div class="stack">
          <div class="state row" role="status">
            <span class="tile {tone}"><Sparkles /></span>
            <div class="grow">
              <strong class="numbers">{name}</strong>
              <p class="hint">
                {tone === 'accent' || tone === 'bad'
                  ? t.meanwhile
                  : t.resources(
                      bytes(totalRamBytes),
                      freeDiskBytes === null ? '' : bytes(freeDiskBytes),
                    )}
              </p>
            </div>
          </div>
          {#if search.state === 'ready' && search.pending > 0}
            <progress aria-label={name} max={total} value={total - search.pending}></progress>
          {/if}
          {#if search.problem}
            <Notice tone={search.state === 'failed' ? 'bad' : 'warn'}>
              {explain(search.problem)}
              {#snippet actions()}
                <button class="button small" onclick={() => attempt(call('models.retry', {}))}>
                  {common.retry}
                </button>
              {/snippet}
            </Notice>
          {/if}
        </div>
      </div>

      {const hasEmbedder = $derived(
        models.some((model) => model.role === 'embedder' && model.chosen),
      )}
      {#each ['embedder', 'reranker'] as const as role (role)}
        <Section title={t[role]} hint={t[`${role}Hint`]}>
          <ul class="card">
            {#each models.filter((model) => model.role === role) as model (model.id)}
              <Model {model} usable={role === 'embedder' || hasEmbedder} />
            {/each}
          </ul>
        </Section>
      {/each}
      <Devices
        {search}
        {forceCpu}
        canCheck={models.some((model) => model.chosen && model.installed)}
      />
    {/snippet}
  </Loaded>
</Page>

<style>
  .state {
    gap: 12px;
  }
</style>

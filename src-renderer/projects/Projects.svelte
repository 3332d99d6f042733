<script lang="ts">
  import { facets } from '../lib/facets.ts';
  import { call } from '../lib/host.ts';
  import { live } from '../lib/live.svelte.ts';
  import { common, viewNames } from '../lib/words.ts';
  import { named } from '../ui/choices.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Section from '../ui/Section.svelte';
  import FolderBinding from './FolderBinding.svelte';
  import Names from './Names.svelte';
  import { t } from './words.ts';

  /** A shorter page needs no search field. */
  const FEW = 15;

  const folders = live(['clients', 'memories'], () => call('projects.folders', {}));
  let typed = $state('');
</script>

<Page title={viewNames.projects} lead={t.lead}>
  <Loaded from={facets}>
    {#snippet children({ projects, tags })}
      {#if typed || projects.length + tags.length + (folders.value?.length ?? 0) > FEW}
        <input
          class="field"
          type="search"
          aria-label={t.find}
          placeholder={t.find}
          bind:value={typed}
        />
      {/if}
      <Section title={t.projects}><Names of="projects" all={projects} {typed} /></Section>
      <Section title={t.folders} hint={t.foldersHint}>
        <Loaded from={folders}>
          {#snippet children(all)}
            {const found = $derived(
              named(
                all.map((row) => ({ row, name: `${row.path} ${row.project ?? ''}` })),
                typed,
              ),
            )}
            {#if found.length}
              <ul class="card">
                {#each found as { row } (row.path)}
                  <FolderBinding folder={row} />
                {/each}
              </ul>
            {:else}
              <p class="hint well">{all.length ? common.nothingFound : t.noFolders}</p>
            {/if}
          {/snippet}
        </Loaded>
      </Section>
      <Section title={t.tags}><Names of="tags" all={tags} {typed} /></Section>
    {/snippet}
  </Loaded>
</Page>

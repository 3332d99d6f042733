<script lang="ts">
  import type { ClientRow, Permission } from '../../src-main/api/clients.ts';
  import { facets } from '../lib/facets.ts';
  import { call } from '../lib/host.ts';
  import { attempt } from '../lib/toasts.svelte.ts';
  import { Folder } from '../ui/icons.ts';
  import Picker from '../ui/Picker.svelte';
  import Segments from '../ui/Segments.svelte';
  import { t } from './words.ts';

  /** No project can have this name. */
  const NO_PROJECTS = '';

  const { client }: { client: ClientRow } = $props();
  const { id, access, projects } = $derived(client);

  const choices = $derived([
    { value: null, name: t.allProjects },
    { value: NO_PROJECTS, name: t.noProjects },
    ...[
      ...new Set([...(projects ?? []), ...(facets.value?.projects.map(({ name }) => name) ?? [])]),
    ].map((name) => ({ name, value: name })),
  ]);

  function permit(change: Partial<Permission>): void {
    attempt(call('clients.permit', { id, access, projects, ...change }));
  }

  function pick(name: string | null): void {
    const others = (projects ?? []).filter((other) => other !== name);
    if (name === null) permit({ projects: null });
    else if (name === NO_PROJECTS) permit({ projects: [] });
    else permit({ projects: projects?.includes(name) ? others : [...others, name] });
  }
</script>

<div class="row wrap">
  <Segments
    label={t.access}
    value={access}
    options={{ 'read-write': t['read-write'], 'read-only': t['read-only'], blocked: t.blocked }}
    onchange={(next) => permit({ access: next })}
  />
  {#if access !== 'blocked'}
    <Picker
      icon={Folder}
      label={t.projects}
      text={projects ? projects.join(', ') || t.noProjects : t.allProjects}
      class={projects ? 'quiet on' : 'quiet'}
      {choices}
      chosen={projects?.length ? projects : [projects && NO_PROJECTS]}
      creates
      onpick={pick}
    />
  {/if}
</div>

<style>
  @media (width >= 520px) {
    div {
      margin-left: 44px;
    }
  }
</style>

<script lang="ts">
  import type { ClientRow, Permission } from '../../src-main/api/clients.ts';
  import { facets } from '../lib/facets.ts';
  import { call } from '../lib/host.ts';
  import { attempt } from '../lib/toasts.svelte.ts';
  import { viewNames } from '../lib/words.ts';
  import { Folder } from '../ui/icons.ts';
  import Picker from '../ui/Picker.svelte';
  import Segments from '../ui/Segments.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { t } from './words.ts';

  /** No project can have this name. */
  const NO_PROJECTS = '';

  const { client }: { client: ClientRow } = $props();
  const { id, name, access, projects, strict } = $derived(client);

  const choices = $derived([
    { value: null, name: t.allProjects },
    { value: NO_PROJECTS, name: t.noProjects },
    ...[
      ...new Set([...(projects ?? []), ...(facets.value?.projects.map((one) => one.name) ?? [])]),
    ].map((value) => ({ name: value, value })),
  ]);

  function permit(change: Partial<Permission>): void {
    attempt(call('clients.permit', { id, access, projects, ...change }));
  }

  function pick(project: string | null): void {
    const others = (projects ?? []).filter((other) => other !== project);
    if (project === null) permit({ projects: null });
    else if (project === NO_PROJECTS) permit({ projects: [], strict: false });
    else permit({ projects: projects?.includes(project) ? others : [...others, project] });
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
      text={projects ? projects.join(', ') || (strict ? t.nothing : t.noProjects) : t.allProjects}
      class={projects ? 'quiet on' : 'quiet'}
      {choices}
      chosen={projects?.length ? projects : strict ? [] : [projects && NO_PROJECTS]}
      creates
      onpick={pick}
    />
    <label class="row talks" title={t.conversationsHint}>
      <input
        type="checkbox"
        checked={client.conversations}
        onchange={({ currentTarget }) => permit({ conversations: currentTarget.checked })}
      />{viewNames.conversations}
    </label>
  {/if}
</div>
{#if access !== 'blocked' && projects?.length}
  <div>
    <Toggle
      name={t.strict}
      hint={strict
        ? t.strictHint(name)
        : access === 'read-only'
          ? t.alsoReads(name)
          : t.alsoChanges(name)}
      on={strict}
      onchange={(on) => permit({ strict: on })}
    />
  </div>
{/if}

<style>
  .talks {
    gap: 6px;
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 520;
  }
  @media (width >= 520px) {
    div {
      margin-left: 44px;
    }
  }
</style>

<script lang="ts">
  import type { ClientRow } from '../../src-main/api/clients.ts';
  import { when } from '../lib/format.ts';
  import Notice from '../ui/Notice.svelte';
  import ConfigDialog from './ConfigDialog.svelte';
  import { isHere } from './here.ts';
  import Permissions from './Permissions.svelte';
  import { t } from './words.ts';

  const tones = { yes: 'good', no: '', original: 'warn', outdated: 'warn', unreadable: 'bad' };

  const { client, permissions = false }: { client: ClientRow; permissions?: boolean } = $props();
  const { name, configured, lastSeen } = $derived(client);
  const initials = $derived(
    name
      .split(/[\s-]+/, 2)
      .map((word) => [...word][0])
      .join('')
      .toUpperCase(),
  );

  let change = $state<'connect' | 'disconnect' | null>(null);
</script>

<li class="stack" aria-label={name}>
  <div class="head row wrap">
    <span
      class={['tile', { accent: configured === 'yes' || lastSeen !== null }]}
      aria-hidden="true"
    >
      {initials}
    </span>
    <div class="about grow">
      <h3 class="clip">{name}</h3>
      {#if isHere(client)}
        <p class="row wrap hint">
          {#if client.configPath}<span class="state row">
              <span class="dot {tones[configured]}"></span>{t[configured]}
            </span>{/if}
          {#if lastSeen !== null}<span>
              {t.lastSeen(when(lastSeen))}
            </span>{:else if configured === 'yes'}<span>{t.neverSeen}</span>{/if}
        </p>
      {/if}
    </div>
    {#if configured === 'yes'}
      <button class="button quiet" onclick={() => (change = 'disconnect')}>{t.disconnect}</button>
    {:else if client.configPath && configured !== 'unreadable'}
      <button class={['button', { primary: isHere(client) }]} onclick={() => (change = 'connect')}>
        {configured === 'no' ? t.connect : t.update}
      </button>
    {/if}
  </div>
  {#if client.problem}<Notice tone="warn"><span lang="en">{client.problem}</span></Notice>{/if}
  {#if permissions && (configured === 'yes' || lastSeen !== null)}<Permissions {client} />{/if}
  {#if change}<ConfigDialog {client} {change} onclose={() => (change = null)} />{/if}
</li>

<style>
  .head {
    column-gap: 12px;
  }
  .about {
    min-width: 120px;
  }
  p {
    gap: 0 12px;
  }
  .state {
    gap: 6px;
  }
</style>

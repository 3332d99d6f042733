<script lang="ts">
  import { call } from '../lib/host.ts';
  import { live } from '../lib/live.svelte.ts';
  import { viewNames } from '../lib/words.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import KeyDialog from './KeyDialog.svelte';
  import Membership from './Membership.svelte';
  import Notices from './Notices.svelte';
  import Start from './Start.svelte';
  import State from './State.svelte';
  import ThisComputer from './ThisComputer.svelte';
  import { t } from './words.ts';

  const sync = live(['sync', 'memories'], () => call('sync.status', {}));
  let shown = $state.raw<{ key: string; others?: number }>();
</script>

<Page title={viewNames.sync} lead={t.lead}>
  <Loaded from={sync}>
    {#snippet children(now)}
      <Notices {now} />
      {#if now.place}<State {now} />{:else}<Start onstarted={(made) => (shown = made)} />{/if}
      <ThisComputer {now} />
      {#if now.place}<Membership waiting={now.waiting} onkey={(key) => (shown = key)} />{/if}
    {/snippet}
  </Loaded>
</Page>

{#if shown}<KeyDialog {...shown} onclose={() => (shown = undefined)} />{/if}

<script lang="ts">
  import { untrack } from 'svelte';
  import type { SyncStatus } from '../../src-main/api/sync.ts';
  import { call } from '../lib/host.ts';
  import Confirm from '../ui/Confirm.svelte';
  import { PlaceForm } from './place-form.svelte.ts';
  import PlaceFields from './PlaceFields.svelte';
  import { t } from './words.ts';

  const { place, onclose }: { place: SyncStatus['place']; onclose: () => void } = $props();

  let form = $state.raw(new PlaceForm(untrack(() => place)));
  let typed = $state('');

  async function join(): Promise<void> {
    const key = typed.trim() || (await call('sync.key', {})).key;
    if (form.input) await call('sync.join', { ...form.input, key });
  }
</script>

<Confirm
  title={t.joinAgainTitle}
  verb={t.join}
  width={600}
  disabled={!form.input}
  action={join}
  {onclose}
>
  <p>{t.joinAgainText}</p>
  <PlaceFields bind:form />
  <label class="hint">
    {t.keyIfChanged}
    <input class="field" placeholder="AGE-SECRET-KEY-1…" spellcheck="false" bind:value={typed} />
  </label>
</Confirm>

<style>
  label {
    display: grid;
    gap: 3px;
  }
</style>

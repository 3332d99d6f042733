<script lang="ts">
  import { untrack } from 'svelte';
  import { fieldValue, HOUR } from '../lib/format.ts';
  import { call } from '../lib/host.ts';
  import { authorName } from '../lib/store.ts';
  import { offerUndo, toast } from '../lib/toasts.svelte.ts';
  import { common } from '../lib/words.ts';
  import Confirm from '../ui/Confirm.svelte';
  import { t } from './words.ts';

  const { names, first, onclose }: { names: string[]; first: string; onclose: () => void } =
    $props();

  let client = $state(untrack(() => first || (names.find((name) => name !== 'app') ?? 'app')));
  let since = $state(fieldValue(Date.now() - HOUR));

  async function undoAll(): Promise<void> {
    const { change, count, kept } = await call('activity.undoClient', {
      client,
      since: Date.parse(since),
    });
    const text = kept ? common.kept(kept) : count ? t.putBack(count) : t.nothingToUndo;
    if (change === null) toast(text);
    else offerUndo(text, change);
  }
</script>

<Confirm
  title={t.undoClientTitle}
  verb={t.undoChanges}
  disabled={!since}
  action={undoAll}
  {onclose}
>
  <p>{t.undoClientText}</p>
  <div class="row wrap">
    <label class="stack grow">
      <span class="hint">{common.client}</span>
      <select bind:value={client}>
        {#each names as name (name)}<option value={name}>{authorName(name)}</option>{/each}
      </select>
    </label>
    <label class="stack">
      <span class="hint">{t.since}</span>
      <input class="field" type="datetime-local" bind:value={since} />
    </label>
  </div>
</Confirm>

<style>
  label {
    gap: 4px;
    min-width: 150px;
    color: var(--ink);
  }
</style>

<script lang="ts">
  import type { Result } from '../../src-main/api/operations.ts';
  import { call } from '../lib/host.ts';
  import { toast } from '../lib/toasts.svelte.ts';
  import Problem from '../ui/Problem.svelte';
  import Section from '../ui/Section.svelte';
  import Setting from '../ui/Setting.svelte';
  import { PlaceForm } from './place-form.svelte.ts';
  import PlaceFields from './PlaceFields.svelte';
  import { t } from './words.ts';

  const { onstarted }: { onstarted: (made: Result<'sync.start'>) => void } = $props();

  let form = $state.raw(new PlaceForm());
  let key = $state('');
  let busy = $state(false);
  let failure = $state.raw<unknown>(null);

  async function begin(how: 'start' | 'join'): Promise<void> {
    const place = form.input;
    if (busy || !place) return;
    [busy, failure] = [true, null];
    // This form is gone as soon as sync is on, which is before the answer comes.
    const started = onstarted;
    try {
      if (how === 'start') started(await call('sync.start', place));
      else await call('sync.join', { ...place, key }).then(() => toast(t.joined));
    } catch (error) {
      [busy, failure] = [false, error];
    }
  }
</script>

<Section title={t.pickPlace} hint={t.pickPlaceHint}><PlaceFields bind:form /></Section>
<Section title={t.startOrJoin}>
  {#if failure}<Problem problem={failure} />{/if}
  <div class="card" aria-busy={busy}>
    <Setting name={t.first} hint={t.firstHint}>
      <button
        class={['button', { primary: !key.trim() }]}
        disabled={busy || !form.input}
        onclick={() => begin('start')}
      >
        {t.start}
      </button>
    </Setting>
    <Setting name={t.next} hint={t.nextHint}>
      <form
        class="row"
        onsubmit={(event) => {
          event.preventDefault();
          begin('join');
        }}
      >
        <input
          class="field"
          aria-label={t.key}
          placeholder="AGE-SECRET-KEY-1…"
          spellcheck="false"
          bind:value={key}
        />
        <button
          class={['button', { primary: key.trim() }]}
          disabled={busy || !form.input || !key.trim()}
        >
          {t.join}
        </button>
      </form>
    </Setting>
  </div>
</Section>

<style>
  form,
  input {
    min-width: 0;
  }
  .button {
    flex: none;
  }
</style>

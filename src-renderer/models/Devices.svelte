<script lang="ts">
  import type { DeviceCheck, SearchStatus } from '../../src-main/api/models.ts';
  import { explain } from '../lib/errors.ts';
  import { number } from '../lib/format.ts';
  import { call } from '../lib/host.ts';
  import { attempt } from '../lib/toasts.svelte.ts';
  import Section from '../ui/Section.svelte';
  import Setting from '../ui/Setting.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { t } from './words.ts';

  const {
    search,
    forceCpu,
    canCheck,
  }: { search: SearchStatus; forceCpu: boolean; canCheck: boolean } = $props();

  let checking = $state(false);
  let checks = $state.raw<DeviceCheck[]>([]);

  async function check(): Promise<void> {
    checking = true;
    checks = (await attempt(call('models.checkDevices', {}))) ?? [];
    checking = false;
  }
</script>

<Section title={t.device}>
  <div class="card">
    <Setting
      name={t.deviceInUse}
      hint={search.device ? explain(search.deviceReason ?? '') : t.noDevice}
    >
      {#if search.device}<span class="badge accent">{search.device.toUpperCase()}</span>{/if}
    </Setting>
    <Toggle
      name={t.forceCpu}
      hint={t.forceCpuHint}
      on={forceCpu}
      onchange={(force) => attempt(call('models.forceCpu', { force }))}
    />
    <Setting name={t.check} hint={t.checkHint}>
      <button class="button" disabled={checking || !canCheck} onclick={check}>
        {checking ? t.checking : t.checkVerb}
      </button>
    </Setting>
    {#each checks as { model, device, ok, milliseconds, error } (`${model} ${device}`)}
      <Setting name="{model} · {device.toUpperCase()}" hint={explain(error ?? '')}>
        {#if milliseconds !== null}<span class="hint numbers">
            {number(Math.round(milliseconds))} ms
          </span>{/if}
        <span class={['badge', { good: ok }]}>{ok ? t.works : t.fails}</span>
      </Setting>
    {/each}
  </div>
</Section>

<script lang="ts">
  import type { ClientRow } from '../../src-main/api/clients.ts';
  import Toggle from '../ui/Toggle.svelte';
  import { t } from './words.ts';

  interface Props {
    client: ClientRow;
    on: boolean;
    onchange: (on: boolean) => void;
  }
  const { client, on, onchange }: Props = $props();
  const hint = $derived(client.step === 'allowTools' ? t.switchHintHooksOnly : t.switchHint);
</script>

<Toggle name={t.automatic} {hint} {on} {onchange} />

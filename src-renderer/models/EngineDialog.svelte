<script lang="ts">
  import { explain } from '../lib/errors.ts';
  import { copy } from '../lib/toasts.svelte.ts';
  import Confirm from '../ui/Confirm.svelte';
  import { t } from './words.ts';

  const { name, advice, onclose }: { name: string; advice: string; onclose: () => void } = $props();
  const command = $derived(/\bnpm install .*/.exec(advice)?.[0]);
</script>

<Confirm
  title={t.engineTitle(name)}
  verb={t.copyCommand}
  width={560}
  disabled={!command}
  action={() => copy(command ?? '')}
  {onclose}
>
  {#if command}
    <p>{t.engineText}</p>
    <pre class="well">{command}</pre>
  {:else}
    <p>{explain(advice)}</p>
  {/if}
</Confirm>

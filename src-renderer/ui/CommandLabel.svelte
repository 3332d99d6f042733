<script lang="ts">
  import type { Command } from '../lib/commands.svelte.ts';
  import { showKeys } from '../lib/keys.ts';

  const { command }: { command: Command } = $props();
</script>

<command.icon />
<span class="clip grow">{command.name}</span>
{#if command.keys?.[0]}<kbd aria-hidden="true">{showKeys(command.keys[0])}</kbd>{/if}

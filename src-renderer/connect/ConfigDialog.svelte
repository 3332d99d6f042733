<script lang="ts">
  import { structuredPatch } from 'diff';
  import type { ClientRow } from '../../src-main/api/clients.ts';
  import { call } from '../lib/host.ts';
  import { live } from '../lib/live.svelte.ts';
  import { toast } from '../lib/toasts.svelte.ts';
  import { common } from '../lib/words.ts';
  import Confirm from '../ui/Confirm.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import { t } from './words.ts';

  interface Props {
    client: ClientRow;
    change: 'connect' | 'disconnect';
    onclose: () => void;
  }
  const { client, change, onclose }: Props = $props();
  const { id, name } = $derived(client);

  const preview = live([], () => call(`clients.${change}`, { id, preview: true }));

  /** A config can be megabytes long, so only the changed lines and their neighbours are shown. */
  function changedLines(before: string, after: string): string[] {
    return structuredPatch('', '', before, after, '', '', { context: 1 })
      .hunks.flatMap((hunk, index) => (index ? [' …', ...hunk.lines] : hunk.lines))
      .filter((line) => !line.startsWith('\\'));
  }

  async function apply(): Promise<void> {
    await call(`clients.${change}`, { id });
    toast(change === 'connect' ? t.connected(name) : t.disconnected(name));
  }
</script>

<Confirm
  title="{t[change]} {name}"
  verb={t[change]}
  width={640}
  disabled={!preview.value}
  action={apply}
  {onclose}
>
  <Loaded from={preview}>
    {#snippet children({ path, before, after })}
      <p>{before === after ? t.noChange : t.willChange}</p>
      <code>{path}</code>
      {#if before !== after}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
        <div class="well" role="region" aria-label={common.changes} tabindex="0">
          {#each changedLines(before, after) as line, index (index)}
            <pre class={{ good: line[0] === '+', bad: line[0] === '-' }}>{line}</pre>
          {/each}
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Confirm>

<style>
  .well {
    max-height: 44vh;
    padding: 6px 0;
  }
  pre {
    padding: 0 12px;
    background: var(--wash, none);
    color: var(--tone, var(--ink-faint));
  }
</style>

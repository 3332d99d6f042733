<script lang="ts">
  import { untrack } from 'svelte';
  import type { Finding } from '../../src-main/api/review.ts';
  import { call } from '../lib/host.ts';
  import { offerUndo } from '../lib/toasts.svelte.ts';
  import Confirm from '../ui/Confirm.svelte';
  import { t } from './words.ts';

  const { finding, onclose }: { finding: Finding; onclose: () => void } = $props();

  let content = $state(untrack(() => finding.merged ?? ''));

  async function merge(): Promise<void> {
    const [older, newer] = finding.memories;
    if (!older || !newer) return;
    const { change } = await call('review.merge', { keep: newer, drop: older, content });
    offerUndo(t.merged, change);
  }
</script>

<Confirm
  title={t.mergeTitle}
  verb={t.mergeVerb}
  width={560}
  disabled={!content.trim()}
  action={merge}
  {onclose}
>
  <p>{t.mergeText}</p>
  <textarea class="field" dir="auto" rows="5" aria-label={t.mergedText} bind:value={content}
  ></textarea>
</Confirm>

<script lang="ts">
  import Confirm from '../ui/Confirm.svelte';
  import { pasted, startImport } from './importing.svelte.ts';
  import { t } from './words.ts';
</script>

<Confirm
  title={t.pasteTitle}
  verb={t.preview}
  width={600}
  disabled={!pasted.text.trim()}
  action={async () => startImport({ text: pasted.text })}
  onclose={() => (pasted.isOpen = false)}
>
  <textarea
    class="field"
    dir="auto"
    rows="9"
    aria-label={t.pasted}
    placeholder={t.pasteHint}
    bind:value={pasted.text}></textarea>
</Confirm>

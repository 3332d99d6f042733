<script lang="ts">
  import { onMac, showKeys } from '../lib/keys.ts';
  import { changeSettings } from '../lib/store.ts';
  import { system } from '../lib/system.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { X } from '../ui/icons.ts';
  import Notice from '../ui/Notice.svelte';
  import Setting from '../ui/Setting.svelte';
  import { t } from './words.ts';

  const { shortcut }: { shortcut: string } = $props();
  let recording = $state(false);

  /** Null until the keys make a shortcut that would not get in the way of typing. */
  function acceleratorOf(event: KeyboardEvent): string | null {
    const key = /^[a-z]$/i.test(event.key)
      ? event.key.toUpperCase()
      : /^(?:Key|Digit|Arrow)?([A-Z\d]|F\d+|Space|Up|Down|Left|Right)$/.exec(event.code)?.[1];
    const held = [
      event.ctrlKey && 'Control',
      event.metaKey && (onMac() ? 'Command' : 'Super'),
      event.altKey && 'Alt',
    ].filter(Boolean);
    return key && held.length
      ? [...held, ...(event.shiftKey ? ['Shift'] : []), key].join('+')
      : null;
  }

  function record(event: KeyboardEvent): void {
    if (!recording || event.key === 'Tab') return;
    event.preventDefault();
    const next = acceleratorOf(event);
    if (next) changeSettings({ shortcut: next });
    if (next || event.key === 'Escape') recording = false;
  }
</script>

<Setting name={t.shortcut} hint={t.shortcutHint}>
  <button
    class="button"
    aria-pressed={recording}
    onclick={() => (recording = !recording)}
    onblur={() => (recording = false)}
    onkeydown={record}
  >
    {recording ? t.press : shortcut ? showKeys(shortcut) : t.noShortcut}
  </button>
  {#if shortcut}<IconButton
      icon={X}
      name={t.removeShortcut}
      onclick={() => changeSettings({ shortcut: '' })}
    />{/if}
</Setting>
{#if shortcut && !system().shortcutWorks}<div>
    <Notice tone="warn">{t.shortcutTaken}</Notice>
  </div>{/if}

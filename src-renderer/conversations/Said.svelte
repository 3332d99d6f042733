<script lang="ts">
  import type { Conversation, Message, Quotation } from '../../src-main/api/conversations.ts';
  import { note } from '../compose/note.svelte.ts';
  import { dateTime, when } from '../lib/format.ts';
  import { place } from '../lib/navigation.svelte.ts';
  import Highlighted from '../ui/Highlighted.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import { speakerName } from './browsing.svelte.ts';
  import { t } from './words.ts';

  interface Props {
    message: Message;
    conversation: Conversation;
    /** The passage of this message that a search found. */
    match: Quotation | null;
  }
  const { message, conversation, match }: Props = $props();
  const { text, speaker, at } = $derived(message);
  const passage = $derived(match?.text ?? '');
  const start = $derived(passage ? text.indexOf(passage) : -1);

  let body: HTMLElement;

  /** A draft that is under way is added to, and keeps its project. */
  function remember(): void {
    const selection = getSelection();
    const selected =
      selection && body.contains(selection.anchorNode) ? String(selection).trim() : '';
    const words = selected || passage.trim() || text;
    if (!note.written) note.set({ content: words, project: conversation.project });
    else if (!note.fields.content.includes(words))
      note.set({ content: `${note.fields.content}\n\n${words}` });
    place.dialog = 'new';
  }

  function reveal(node: HTMLElement): void {
    void passage;
    (node.querySelector('mark') ?? node).scrollIntoView({ block: 'center' });
  }
</script>

<div
  class={['said', speaker, { match }]}
  role="group"
  aria-label={speakerName(speaker, conversation)}
>
  <div class="row">
    <strong>{speakerName(speaker, conversation)}</strong>
    <time class="hint clip" title={dateTime(at)}>{when(at)}</time>
    <button class="button quiet small push" title={t.rememberHint} onclick={remember}>
      {t.remember}
    </button>
  </div>
  <div bind:this={body}>
    {#if match && start >= 0}
      <p class="written">
        {text.slice(0, start)}<span {@attach reveal}>
          <Highlighted text={passage} spans={match.spans} room={passage.length} />
        </span>{text.slice(start + passage.length)}
      </p>
    {:else if speaker === 'user'}
      <p class="written">{text}</p>
    {:else}
      <Markdown {text} />
    {/if}
  </div>
</div>

<style>
  .said {
    flex: none;
    padding: 4px 4px 10px 12px;
    border: 1px solid transparent;
    border-radius: 10px;

    > div:last-child {
      padding-right: 8px;
      line-height: 1.55;
    }
    &:not(:hover, :focus-within, .match) .button {
      opacity: 0;
    }
  }
  .user {
    background: var(--sunken);
  }
  .match {
    border-color: var(--accent);
  }
  strong {
    flex: none;
    font-size: var(--text-sm);
  }
</style>

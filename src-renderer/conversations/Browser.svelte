<script lang="ts">
  import { offerCommands } from '../lib/commands.svelte.ts';
  import { call } from '../lib/host.ts';
  import { live } from '../lib/live.svelte.ts';
  import { viewNames } from '../lib/words.ts';
  import Empty from '../ui/Empty.svelte';
  import { Search, SearchX, Settings } from '../ui/icons.ts';
  import Loaded from '../ui/Loaded.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import { browsing, keyOf } from './browsing.svelte.ts';
  import Reader from './Reader.svelte';
  import Result from './Result.svelte';
  import { t } from './words.ts';

  const PAGE = 50;
  const MOST = 1000;

  const { isReading }: { isReading: boolean } = $props();

  let field: SearchField;
  /** Both hold for one query. */
  let more = $state.raw({ query: '', limit: PAGE });
  let chosen = $state.raw({ query: '', key: '' });
  /** In a narrow window, the conversation takes the list's place. */
  let opened = $state(false);

  const found = live(['conversations', 'clients'], async () => {
    const { query } = browsing;
    const limit = more.query === query ? more.limit : PAGE;
    return { query, limit, rows: await call('conversations.list', { query, limit }) };
  });
  const rows = $derived(found.value?.rows ?? []);
  const current = $derived(
    (chosen.query === found.value?.query && rows.find((row) => keyOf(row) === chosen.key)) ||
      rows[0],
  );

  // A new conversation at the top of the list must not replace the one that is being read.
  $effect(() => {
    if (current && (chosen.key !== keyOf(current) || chosen.query !== found.value?.query))
      choose(keyOf(current));
  });

  function choose(key: string): void {
    chosen = { query: found.value?.query ?? '', key };
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = step && current && rows[rows.indexOf(current) + step];
    if (next) choose(keyOf(next));
    else if (event.key === 'Enter') opened = true;
    else if (event.key === 'Escape') browsing.query = '';
    else if (!step) return;
    event.preventDefault();
  }

  $effect(() => field.focus());
  offerCommands(() => [
    {
      name: t.search,
      icon: Search,
      keys: ['Mod+F', '/'],
      run: () => ((opened = false), field.focus()),
    },
  ]);
</script>

<h1 class="unseen">{viewNames.conversations}</h1>
<div class={['view', { opened: opened && current }]}>
  <div class="top">
    <SearchField bind:this={field} bind:value={browsing.query} label={t.search} {onkeydown}>
      <button class="button quiet" onclick={() => (browsing.atSources = true)}>
        <Settings />{t.sources}
      </button>
    </SearchField>
  </div>
  <Loaded from={found}>
    {#snippet children({ query, limit })}
      {#if current}
        <div class="panes">
          <div class="list">
            {#if isReading}<p class="hint">{t.stillReading}</p>{/if}
            <div
              role="listbox"
              tabindex="0"
              aria-label={viewNames.conversations}
              aria-activedescendant="said-{keyOf(current)}"
              {onkeydown}
            >
              {#each rows as row (keyOf(row))}
                <Result
                  {row}
                  isMatch={!!query.trim()}
                  selected={row === current}
                  onopen={() => (choose(keyOf(row)), (opened = true))}
                />
              {/each}
            </div>
            {#if rows.length === limit && limit < MOST}
              <button class="button quiet" onclick={() => (more = { query, limit: limit + PAGE })}>
                {t.more}
              </button>
            {/if}
          </div>
          <div class="detail">
            {#key keyOf(current)}
              <Reader
                quotation={current}
                isMatch={!!query.trim()}
                onback={() => (opened = false)}
              />
            {/key}
          </div>
        </div>
      {:else}
        <Empty icon={SearchX} title={t.noMatch} text={isReading ? t.stillReading : t.noMatchText} />
      {/if}
    {/snippet}
  </Loaded>
</div>

<style>
  .view,
  .panes,
  .detail {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  .view,
  .detail {
    flex-direction: column;
  }
  .top {
    border-bottom: 1px solid var(--line);
  }
  .list {
    width: min(42%, 480px);
    padding: 6px;
    overflow: auto;
    border-right: 1px solid var(--line);

    > .hint {
      padding: 6px 12px;
    }
    > .button {
      width: 100%;
    }
  }
  [role='listbox'] {
    border-radius: 10px;
  }

  @media (width < 640px) {
    .view:not(.opened) .detail,
    .opened :is(.list, .top) {
      display: none;
    }
    .list {
      flex: 1;
      border: 0;
    }
  }
</style>

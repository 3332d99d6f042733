<script lang="ts">
  import { capital, dayName, month, parseDay, weekday } from '../lib/format.ts';
  import { call } from '../lib/host.ts';
  import { live } from '../lib/live.svelte.ts';
  import { showMemory } from '../lib/navigation.svelte.ts';
  import { viewNames } from '../lib/words.ts';
  import Empty from '../ui/Empty.svelte';
  import { CalendarClock, Folder } from '../ui/icons.ts';
  import Loaded from '../ui/Loaded.svelte';
  import MemoryText from '../ui/MemoryText.svelte';
  import Page from '../ui/Page.svelte';
  import Section from '../ui/Section.svelte';
  import { t } from './words.ts';

  const upcoming = live(['memories'], () => call('memories.upcoming', {}));
</script>

<!-- The day may have changed while the window was in the background. -->
<svelte:window onfocus={upcoming.reload} />

<Page title={viewNames.upcoming} lead={t.lead}>
  <Loaded from={upcoming}>
    {#snippet children(all)}
      {#each Map.groupBy(all, ({ date }) => date.slice(0, 7)) as [start, entries] (start)}
        <Section title={capital(month(parseDay(start)))}>
          <ul class="card">
            {#each entries as { date, memory } (memory.id)}
              <li>
                <button onclick={() => showMemory(memory.id)}>
                  <time class={['numbers', { hint: date === start }]} datetime={date}>
                    {date === start ? t.anyDay : capital(dayName(parseDay(date), weekday))}
                  </time>
                  <span class="text grow"><MemoryText {memory} /></span>
                  {#if memory.project}
                    <span class="badge"><Folder /><span class="clip">{memory.project}</span></span>
                  {/if}
                </button>
              </li>
            {/each}
          </ul>
        </Section>
      {:else}
        <Empty icon={CalendarClock} title={t.none} text={t.noneText} />
      {/each}
    {/snippet}
  </Loaded>
</Page>

<style>
  li {
    padding: 4px;
  }
  button {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px 12px;
    width: 100%;
    padding: 7px 12px;
    border-radius: var(--radius);
    cursor: pointer;

    &:hover {
      background: var(--hover);
    }
  }
  time {
    width: 80px;

    &:not(.hint) {
      color: var(--accent);
      font-weight: 560;
    }
  }
  .text {
    flex-basis: 200px;
  }
  .badge {
    align-self: center;
    max-width: 160px;
  }
</style>

<script lang="ts">
  import { call } from '../lib/host.ts';
  import { live } from '../lib/live.svelte.ts';
  import { attempt } from '../lib/toasts.svelte.ts';
  import Segments from '../ui/Segments.svelte';
  import type { PlaceForm } from './place-form.svelte.ts';
  import { t } from './words.ts';

  let { form = $bindable() }: { form: PlaceForm } = $props();
  const group = $props.id();

  const found = live([], () => call('sync.folders', {}));
  const folders = $derived(found.value ?? []);
  const isOther = $derived(!!form.folder && !folders.some(({ path }) => path === form.folder));

  async function choose(): Promise<void> {
    form.folder = (await attempt(call('desktop.chooseOpen', { kind: 'folder' }))) ?? form.folder;
  }
</script>

<div class="row">
  <Segments
    label={t.place}
    value={form.kind}
    options={{ folder: t.folder, s3: t.s3, webdav: 'WebDAV' }}
    onchange={(kind) => (form.kind = kind)}
  />
</div>
{#if form.kind === 'folder'}
  <div class="card">
    {#each folders as { name, path } (path)}
      <label class="row">
        <input type="radio" name={group} value={path} bind:group={form.folder} />
        <span class="grow"><strong>{name}</strong><span class="hint written">{path}</span></span>
      </label>
    {/each}
    {const other = $derived(folders.length ? t.otherFolder : t.aFolder)}
    <div class="row wrap">
      <label class="row grow">
        <input
          type="radio"
          name={group}
          checked={isOther}
          onclick={(event) => {
            event.preventDefault();
            choose();
          }}
        />
        <span class="grow">
          <strong>{other}</strong>
          <span class="hint written">{isOther ? form.folder : t.folderHint}</span>
        </span>
      </label>
      <button class="button" onclick={choose}>{t.choose}</button>
    </div>
  </div>
{:else}
  <div class="fields" spellcheck="false">
    {#if form.kind === 's3'}
      <label>{t.bucket}<input class="field" bind:value={form.s3.bucket} /></label>
      <label>{t.endpoint}<input class="field" bind:value={form.s3.endpoint} /></label>
      <label>{t.accessKey}<input class="field" bind:value={form.s3.id} /></label>
      <label>
        {t.secretKey}<input class="field" type="password" bind:value={form.s3.secret} />
      </label>
    {:else}
      <label class="wide">
        {t.address}
        <input class="field" placeholder="https://" bind:value={form.webdav.address} />
      </label>
      <label>{t.user}<input class="field" bind:value={form.webdav.user} /></label>
      <label>
        {t.password}<input class="field" type="password" bind:value={form.webdav.password} />
      </label>
    {/if}
  </div>
{/if}

<style>
  .card label {
    gap: 12px;
  }
  .hint {
    display: block;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 250px), 1fr));
    gap: 10px 12px;

    label {
      display: grid;
      gap: 3px;
      color: var(--ink-soft);
      font-size: var(--text-sm);
    }
  }
  .wide {
    grid-column: 1 / -1;
  }
</style>

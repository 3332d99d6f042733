<script lang="ts">
  import type { HTMLSelectAttributes } from 'svelte/elements';
  import { kinds, type Kind } from '../../src-main/api/memories.ts';
  import { kindNames, t } from './words.ts';

  interface Props extends HTMLSelectAttributes {
    kind: Kind | null;
    onpick: (kind: Kind | null) => void;
  }
  const { kind, onpick, ...rest }: Props = $props();
</script>

<select {...rest} bind:value={() => kind, onpick}>
  <option value={null}>{t.noKind}</option>
  {#each kinds as one (one)}<option value={one}>{kindNames[one]}</option>{/each}
</select>

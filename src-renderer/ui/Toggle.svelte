<script lang="ts">
  import { Switch } from 'bits-ui';
  import Setting from './Setting.svelte';

  interface Props {
    name: string;
    hint: string;
    on: boolean;
    onchange: (on: boolean) => void;
  }
  const { name, hint, on, onchange }: Props = $props();
</script>

<Setting {name} {hint}>
  <Switch.Root class="switch" aria-label={name} bind:checked={() => on, onchange}>
    <Switch.Thumb />
  </Switch.Root>
</Setting>

<script lang="ts" generics="Value extends string">
  import { RadioGroup } from 'bits-ui';

  interface Props {
    label: string;
    value: Value;
    /** Each value with its name. */
    options: Record<Value, string>;
    onchange: (value: Value) => void;
  }
  const { label, value, options, onchange }: Props = $props();
</script>

<RadioGroup.Root
  class="segments"
  orientation="horizontal"
  aria-label={label}
  bind:value={() => value, (next) => onchange(next as Value)}
>
  {#each Object.entries(options) as [option, name] (option)}
    <RadioGroup.Item value={option}>{name}</RadioGroup.Item>
  {/each}
</RadioGroup.Root>

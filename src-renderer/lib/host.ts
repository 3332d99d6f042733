import type { WindowBridge } from '../../src-main/api/desktop.ts';
import { unwrap, type Outcome } from '../../src-main/api/errors.ts';
import type { Call } from '../../src-main/api/operations.ts';

const bridge = (window as unknown as { inked: WindowBridge }).inked;

/** Inputs must be plain data, so what goes into them is kept in `$state.raw`. */
export const call: Call = async (name, input) =>
  unwrap((await bridge.call(name, input)) as Outcome<never>);

export const { onEvent, pathOf } = bridge;

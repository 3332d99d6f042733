import * as v from 'valibot';

/** Who is calling: an MCP client's bridge, the `inked` command, or the window and tray. */
export interface Caller {
  kind: 'client' | 'cli' | 'app';
  /** An MCP client's own name, else the same as `kind`. It becomes the author of a change. */
  name: string;
}

export interface Operation<Schema extends v.GenericSchema = v.GenericSchema, Result = unknown> {
  input: Schema;
  /** Carries the type alone. */
  result?: Result;
}

/** Declares an operation: `returns<Memory>().given(v.object({ id }))`. */
export function returns<Result>(): {
  given<Schema extends v.GenericSchema>(input: Schema): Operation<Schema, Result>;
} {
  return { given: (input) => ({ input }) };
}

export type ResultOf<Op> = Op extends Operation<v.GenericSchema, infer Result> ? Result : never;

export type Handlers<Table extends Record<string, Operation>> = {
  [Name in keyof Table]: (
    input: v.InferOutput<Table[Name]['input']>,
    caller: Caller,
  ) => ResultOf<Table[Name]> | Promise<ResultOf<Table[Name]>>;
};

export const nothing = v.object({});
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const id = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
/** Milliseconds since 1970, like every time in this API. */
export const time = v.pipe(v.number(), v.finite());
export const pageSize = v.pipe(id, v.maxValue(1000));

import * as v from 'valibot';
import { returns } from './operation.ts';

/** As the model wrote them. The host parses them leniently, so that old bridges gain each mend. */
const toolArguments = v.record(v.string(), v.unknown());

export const toolOperations = {
  'tools.read': returns<string>().given(v.object({ arguments: toolArguments })),
  'tools.write': returns<string>().given(
    v.object({
      arguments: toolArguments,
      /** The same id never writes twice. */
      operationId: v.pipe(v.string(), v.minLength(1), v.maxLength(100)),
    }),
  ),
};

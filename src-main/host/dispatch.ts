import * as v from 'valibot';
import { InkedError } from '../api/errors.ts';
import type { Caller } from '../api/operation.ts';
import { operations, type OperationName } from '../api/operations.ts';

/** An MCP client's bridge gets the tools, and the little that it needs around them. */
const forClients: OperationName[] = ['tools.read', 'tools.write', 'models.applyFlags', 'host.stop'];

function mayCall(name: OperationName, { kind }: Caller): boolean {
  if (kind === 'client') return forClients.includes(name);
  return kind === 'app' || !name.startsWith('desktop.');
}

/** Checks a call from either transport against the one table of operations. */
export function checkCall(
  name: string,
  input: unknown,
  caller: Caller,
): { name: OperationName; input: unknown } {
  if (!Object.hasOwn(operations, name)) {
    throw new InkedError(
      'invalid',
      'The running Inked does not know this operation; quit or stop it, and start the newer one.',
    );
  }
  const known = name as OperationName;
  if (!mayCall(known, caller)) throw new InkedError('forbidden', `Use the Inked app for ${known}.`);
  const parsed = v.safeParse(operations[known].input, input, { abortEarly: true });
  if (parsed.success) return { name: known, input: parsed.output };
  const [issue] = parsed.issues;
  const expected = issue.expected ? `; give ${issue.expected}` : '';
  throw new InkedError(
    'invalid',
    `${known} got a wrong ${v.getDotPath(issue) ?? 'input'}${expected}.`,
  );
}

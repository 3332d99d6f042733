import { expect, test } from 'vitest';
import { refusalOf } from './oversized.ts';

test.each([
  ['{"jsonrpc": "2.0", "id": 4, "method": "ping", "params": {"x', '", "id": 12}}', 4],
  ['{"method":"ping","params":{"id":12,"x":"', '"},"jsonrpc":"2.0","id":"a-1"}', 'a-1'],
  ['{"method":"ping","params":{"id":12,"x":"', '","id":12}}', null],
])('the refusal of %s…%s goes to %s', (head, tail, id) => {
  expect(refusalOf({ head, tail })).toMatchObject({
    id,
    error: { message: expect.stringContaining('16 MiB') },
  });
});

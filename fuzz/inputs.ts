import * as fc from 'fast-check';

/** What tends to break a query language, a parser or a reply's layout. */
const awkward = fc.constantFrom(
  ...'"\'()*^:-+#.,;{}[]\\|%_=\n\r\t\0\u2028\ud800\u0301\u200d\ufeff',
  ...[
    'AND',
    'OR',
    'NOT',
    'NEAR(',
    'ALL',
    '#1',
    '#c1.2',
    '(ID: 3',
    '__proto__',
    'constructor',
    'null',
    '```',
  ],
  ...['---\n', 'tea', 'peanuts', 'C++', '16.2', '2026-02-30', '猫', 'ﷺ', 'İ', 'ß', 'กิน', '🚀', ' '],
);

const piece = fc.oneof(
  { weight: 4, arbitrary: awkward },
  { weight: 2, arbitrary: fc.string({ maxLength: 8 }) },
  { weight: 2, arbitrary: fc.string({ unit: 'binary', maxLength: 4 }) },
);

export const text = fc.oneof(
  { weight: 50, arbitrary: fc.array(piece, { maxLength: 10 }).map((pieces) => pieces.join('')) },
  {
    weight: 1,
    arbitrary: fc.tuple(piece, fc.nat(3000)).map(([part, times]) => part.repeat(times)),
  },
);

const anything = fc.jsonValue({ maxDepth: 2 });

/** Mostly plausible, so that most inputs get past the parser and reach the store. */
function mostly(plausible: fc.Arbitrary<unknown>): fc.Arbitrary<unknown> {
  return fc.oneof({ weight: 12, arbitrary: plausible }, text, anything);
}

const shared = {
  project: mostly(fc.constantFrom('heron', 'Heron', '*', '')),
  tags: mostly(fc.array(text, { maxLength: 2 })),
};
const date = mostly(fc.constantFrom('2020', '2026-03-02', '9999-12-31T23:59Z', null));

export const readArguments = fc.record(
  {
    ...shared,
    search: mostly(text),
    in: mostly(fc.constantFrom('memories', 'conversations')),
    topr: mostly(fc.nat(6)),
    since: date,
    until: date,
    cursor: mostly(fc.constant('')),
  },
  { requiredKeys: ['search'] },
);

export const writeArguments = fc.record(
  {
    ...shared,
    sTool: mostly(fc.constantFrom('NEW', 'new', 'UPDATE', 'DELETE', 'RESTORE')),
    content: mostly(text),
    id: mostly(fc.nat(200)),
    pinned: mostly(fc.boolean()),
  },
  { requiredKeys: ['sTool'] },
);

/** One of the samples, with a few stretches replaced. */
export function damaged(samples: Buffer[]): fc.Arbitrary<Buffer> {
  const bytes = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    text.map((part) => Buffer.from(part)),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(30), bytes), { maxLength: 4 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) =>
    changes.reduce((whole, [place, length, insert]) => {
      const at = place % (whole.length + 1);
      return Buffer.concat([whole.subarray(0, at), insert, whole.subarray(at + length)]);
    }, sample),
  );
}

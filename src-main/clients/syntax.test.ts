import * as fc from 'fast-check';
import { stringify } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { applyToData, valueAt, type Edit, type Syntax } from './edits.ts';
import { jsoncSyntax } from './json-syntax.ts';
import { tomlSyntax } from './toml-syntax.ts';

const awkward = fc
  .array(fc.constantFrom(...'a"\'\\#[]{}=,. \n\tñ😀', '//', '/*', '"""', "'''", '[servers.x]'), {
    maxLength: 6,
  })
  .map((parts) => parts.join(''));
const value = fc.oneof(awkward, fc.array(awkward, { maxLength: 3 }));
const name = fc.oneof(fc.constantFrom('x', 'y'), awkward);
const entry = fc.dictionary(fc.constantFrom('command', 'args', 'a b'), value, { minKeys: 1 });
const config = fc.record({ title: awkward, servers: fc.dictionary(name, entry, { maxKeys: 3 }) });
const edit: fc.Arbitrary<Edit> = fc.oneof(
  fc.record({
    kind: fc.constant('set' as const),
    path: fc.constantFrom(['args'], ['env', 'A']).map((field) => ['servers', 'x', ...field]),
    value,
  }),
  fc.constant<Edit>({ kind: 'remove', path: ['servers', 'x'] }),
  fc.constant<Edit>({ kind: 'rename', path: ['servers', 'x'], name: 'new name' }),
);

/** Checks the meaning of the edited text, and that no comment went missing. */
function check(syntax: Syntax, text: string, change: Edit) {
  const data = syntax.parse(text);
  fc.pre(change.kind === 'set' || valueAt(data, change.path) !== undefined);
  const next = syntax.apply(text, change);
  const plain = (table: object) => JSON.parse(JSON.stringify({ servers: {}, ...table }));
  expect(plain(syntax.parse(next))).toEqual(plain(applyToData(data, change)));
  const kept = change.kind === 'remove' ? /outer/g : /outer|inner/g;
  expect(next.match(kept)?.sort()).toEqual(text.match(kept)?.sort());
}

describe('any edit keeps the other data and the comments', () => {
  test('of JSON with any spacing', async () => {
    const gap = fc.constantFrom('', ' ', '\n', '\r\n\t', '/* @ */', ' // @ }\n');
    const gaps = fc.array(gap, { minLength: 7, maxLength: 30 });
    await fc.assert(
      fc.property(config, gaps, fc.boolean(), edit, (data, spacing, trailing, change) => {
        let turn = 0;
        const write = (item: unknown, depth: number): string => {
          if (typeof item === 'string') return JSON.stringify(item);
          const space = (level = depth) =>
            spacing[turn++ % spacing.length].replace('@', level < 2 ? 'outer' : 'inner');
          const list = Array.isArray(item);
          const parts = Object.entries(item).map(([key, child]) => {
            const label = list ? '' : `${JSON.stringify(key)}:${space(2)}`;
            return space() + label + write(child, depth + 1) + space();
          });
          const inside = parts.join(',') + (trailing && parts.length ? ',' : '') + space();
          return list ? `[${inside}]` : `{${inside}}`;
        };
        check(jsoncSyntax, write(data, 0), change);
      }),
      { numRuns: 300 },
    );
  });

  test('of TOML with tables, dotted keys or inline tables', async () => {
    const quote = JSON.stringify;
    const inline = (item: unknown): string =>
      typeof item === 'string' || Array.isArray(item)
        ? quote(item)
        : `{${Object.entries(item).map(([key, child]) => `${quote(key)}=${inline(child)}`)}}`;
    type Servers = Record<string, object>;
    const pairs = (servers: Servers) =>
      Object.entries(servers).map(([key, item]) => `${quote(key)} = ${inline(item)}`);
    const dotted = (servers: Servers, prefix: string) =>
      Object.entries(servers).flatMap(([key, item]) =>
        pairs(item as Servers).map((pair) => `  ${prefix}${quote(key)} . ${pair}`),
      );
    const layout = fc.constantFrom<(servers: Servers) => string[]>(
      (servers) => stringify({ servers }).split('\n'),
      (servers) => ['[servers]', ...pairs(servers)],
      (servers) => ['[ servers ]', ...dotted(servers, '')],
      (servers) => dotted(servers, 'servers.'),
      (servers) => [`servers = ${inline(servers)}`],
    );
    const eol = fc.constantFrom('\n', '\r\n', ' # inner "\n# outer [\n');
    const last = fc.constantFrom([], ['[[more]]', 'text = """', '[servers.x]', '"""" # outer']);
    await fc.assert(
      fc.property(config, layout, eol, last, edit, (data, lines, ending, tail, change) => {
        const text = [`title = ${quote(data.title)}`, ...lines(data.servers)].join(ending);
        check(tomlSyntax, [text, ...tail].join('\n'), change);
      }),
      { numRuns: 300 },
    );
  });
});

test('JSON: an entry that stands twice is removed twice', () => {
  const text = '{"s": {"x": 1, "y": 2, "x": 3}}';
  expect(jsoncSyntax.apply(text, { kind: 'remove', path: ['s', 'x'] })).toBe('{"s": { "y": 2}}');
});

test.each(['', '\n', '// nothing yet', '{"s": null}'])('JSON: %j takes a first entry', (text) => {
  const next = jsoncSyntax.apply(text, { kind: 'set', path: ['s', 'x'], value: 'a' });
  expect(jsoncSyntax.parse(text).s ?? null).toBeNull();
  expect(jsoncSyntax.parse(next)).toEqual({ s: { x: 'a' } });
});

test.each([
  '{"list": ["a", {"b": 1}]}',
  '{\r\n\t"list": [\r\n\t\t"a", // kept\r\n\t\t"b",\r\n\t]\r\n}\r\n',
  '{\n  "list": [\n    "a" // kept\n  ]\n}\n',
  '{\n  "list": []\n}\n',
])('an item added to a list and removed again leaves %j as it was', (text) => {
  const { list } = jsoncSyntax.parse(text);
  const path = ['list', String(list.length)];
  const added = jsoncSyntax.apply(text, { kind: 'set', path, value: { inner: [{ c: true }] } });
  expect(jsoncSyntax.parse(added).list).toEqual([...list, { inner: [{ c: true }] }]);
  expect(jsoncSyntax.apply(added, { kind: 'remove', path })).toBe(text);
});

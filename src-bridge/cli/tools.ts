import { buffer } from 'node:stream/consumers';
import { newOperationId } from '../operation-id.ts';
import { parse, print, UsageError, withHost, type Command } from './command.ts';

const string = { type: 'string' } as const;
const scope = { project: string, tags: { type: 'string', multiple: true } } as const;

/** Windows tools write UTF-16 or a code page as often as UTF-8. */
async function standardInput(): Promise<string> {
  const { textOfBytes } = await import('../../src-main/platform/text-of-bytes.ts');
  return textOfBytes(await buffer(process.stdin)).text.replace(/\r?\n$/, '');
}

export const readCommand: Command = {
  usage:
    'read QUERY [--topr N] [--project NAME] [--tags A,B] [--since DATE] [--until DATE] [--cursor C]',
  summary: 'Search memories. ALL lists them; "#12" shows that one whole.',
  async run(args) {
    const options = { ...scope, topr: string, since: string, until: string, cursor: string };
    const { values, positionals } = parse(args, options);
    if (!positionals.length) throw new UsageError('Say what to search for, or ALL.');
    const given = { ...values, tags: values.tags?.join(), search: positionals.join(' ') };
    print(await withHost((call) => call('tools.read', { arguments: given })));
  },
};

export const writeCommand: Command = {
  usage:
    'write [TEXT] [--project NAME] [--tags A,B] [--pinned|--unpinned] [--update ID|--delete ID|--restore ID]',
  summary: 'Save a memory, or update, delete or restore one.',
  details: 'With - as TEXT, the text is read from standard input.',
  async run(args) {
    const flag = { type: 'boolean' } as const;
    const options = {
      ...scope,
      pinned: flag,
      unpinned: flag,
      update: string,
      delete: string,
      restore: string,
    };
    const { values, positionals } = parse(args, options);
    const [action, another] = (['update', 'delete', 'restore'] as const).filter(
      (name) => name in values,
    );
    if (another) throw new UsageError(`Give either --${action} or --${another}.`);
    if (values.pinned && values.unpinned)
      throw new UsageError('Give either --pinned or --unpinned.');
    if (!action && !positionals.length) throw new UsageError('Give the text to remember.');
    if (action && !values[action]) throw new UsageError(`--${action} needs the id of a memory.`);

    const words = positionals.join(' ');
    const given = {
      sTool: action ?? 'new',
      id: action && values[action],
      content: words === '-' ? await standardInput() : words,
      project: values.project,
      tags: values.tags?.flatMap((list) => list.split(',')),
      pinned: values.unpinned ? false : values.pinned,
    };
    print(
      await withHost((call) =>
        call('tools.write', { arguments: given, operationId: newOperationId() }),
      ),
    );
  },
};

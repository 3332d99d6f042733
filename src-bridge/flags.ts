import { InkedError } from '../src-main/api/errors.ts';
import { bareValue, checkModelFlags, type ModelFlags } from '../src-main/models/flags.ts';

/** Node's own parser has no flags with an optional value, which the original Inked's are. */
export function parseBridgeFlags(args: string[]): ModelFlags {
  const flags: ModelFlags = {};
  for (const arg of args) {
    const [, role, value = bareValue] = /^--use-(embeddings|reranking)(?:=(.*))?$/s.exec(arg) ?? [];
    if (role !== 'embeddings' && role !== 'reranking') {
      throw new InkedError(
        'invalid',
        arg.startsWith('-')
          ? `Unknown flag ${arg}; run "inked --help" for the flags.`
          : `Unexpected argument "${arg}"; a flag's value follows an equals sign, as in --use-embeddings=4b.`,
      );
    }
    flags[role] = value;
  }
  checkModelFlags(flags);
  return flags;
}

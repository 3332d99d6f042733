import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { InkedError } from '../api/errors.ts';

/**
 * What the detector chooses among. Windows-1250, -1253, -1254 and -1257 are left to be named,
 * because it takes short Spanish, French and Nordic texts in Windows-1252 for them.
 */
const includeEncodings = [
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'],
  ...['cp1252', 'cp1251', 'koi8-r', 'cp1255', 'cp1256', 'cp874'],
  ...['cp932', 'euc_jis_2004', 'gb18030', 'big5hkscs', 'cp949'],
];

export function requireEncoding(name: string): void {
  if (iconv.encodingExists(name) && !/^(base64|hex)$/i.test(name)) return;
  throw new InkedError(
    'invalid',
    `There is no encoding ${JSON.stringify(name)}; give one such as utf-8, windows-1250 or shift_jis.`,
  );
}

/** The detector's models weigh a megabyte, so a program that starts often loads this with `import()`. */
export function textOfBytes(bytes: Buffer, named?: string): { text: string; encoding: string } {
  const found =
    named ?? chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length || 1 }).encoding;
  // ASCII and "with a signature" are both UTF-8, and so is text that only starts like "BM".
  const encoding = (found ?? 'utf-8').replace(/^(ascii|utf-8(-sig)?)$/i, 'UTF-8');
  return { text: iconv.decode(bytes, encoding), encoding };
}

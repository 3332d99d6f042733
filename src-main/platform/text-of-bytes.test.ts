import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { requireEncoding, textOfBytes } from './text-of-bytes.ts';

const western = [
  'Zoë likes tea',
  'Rent is 900 €',
  '¿Dónde está el baño?',
  'Likes jalapeños',
  'Müller wohnt in Köln',
  'À bientôt, François',
  'It’s “fine” – really…',
  'Þór býr á Íslandi',
  'Søren bor på Ærø',
];

test.each(western)('%s comes back from UTF-8, UTF-16 and Windows-1252', (text) => {
  for (const encoding of ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252']) {
    for (const addBOM of [false, true]) {
      expect(textOfBytes(iconv.encode(text, encoding, { addBOM })).text).toBe(text);
    }
  }
});

test.each([
  ['Любит зелёный чай', 'windows-1251'],
  ['Любит зелёный чай', 'koi8-r'],
  ['גר בתל אביב\nאוהב תה ירוק', 'windows-1255'],
  ['東京に住んでいます。', 'shift_jis'],
  ['我住在北京，喜欢吃火锅。', 'gbk'],
  ['서울에 살고 있습니다', 'euc-kr'],
])('%s is recognised in %s', (text, encoding) => {
  expect(textOfBytes(iconv.encode(text, encoding)).text).toBe(text);
});

test.each(['', 'BMW drives Zoë', `${'Sails. '.repeat(40_000)}Zoë`])('UTF-8 stays UTF-8', (text) => {
  expect(textOfBytes(Buffer.from(text))).toEqual({ text, encoding: 'UTF-8' });
});

test('a named encoding is used, and an unknown one is refused', () => {
  expect(textOfBytes(iconv.encode('Łódź', 'cp1250'), 'windows-1250').text).toBe('Łódź');
  expect(() => requireEncoding('klingon')).toThrow('There is no encoding "klingon"');
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { secretsIn } from './secrets.ts';

const found = (text: string) => [...secretsIn(text)].flat().map((span) => text.slice(...span));

// Invented, and put together here so that no scanner takes this file for a leak.
const random = (length: number) => 'q7Zt2LmK9xWb4Rc8'.repeat(8).slice(0, length);

test.each([
  ['Use % for Claude', `sk-ant-api03-${random(60)}`],
  ['gh: %.', `ghp_${random(36)}`],
  ['(%)', `AKIA${random(16).toUpperCase()}`],
  ['maps %', `AIza${random(35)}`],
  ['bot %', `xoxb-1234-${random(24)}`],
  ['stripe=%', `sk_live_${random(24)}`],
  ['session %', `eyJ${random(17)}.eyJ${random(30)}.${random(43)}`],
  ['%', `-----BEGIN OPENSSH PRIVATE ${'KEY'}-----\n${random(64)}`],
  ['Authorization: Bearer %', random(32)],
  ['WEATHER_API_KEY=%', '0a1b2c3d4e5f60718293a4b5c6d7e8f9'],
  ['postgres://app:%@db.internal/shop', 'tulipan'],
  ['The wifi password is %.', 'hunter2'],
  ['My password is %', 'swordfish'],
  ['The password for the staging server is "%"', 'correct horse battery'],
  ['{"password": "%"}', 'tulipan'],
  ['DB_PASSWORD=%', 'S3cr3t!x'],
  ['Router login admin, password % (on the box)', 'Tr0ub4dor&3'],
  ['Pays with the card %, until 12/29', '4111 1111 1111 1111'],
  ['Wallet recovery phrase: %', 'apple bird cat dog egg fish goat hat ice jam kite lion'],
  ['Card PIN is %', '4821'],
  ['| User     | admin |\n| Password | %  |\n', 'Tr0ub4dor&3'],
  ['| Password | % | wifi |', 'Tr0ub4dor&3'],
  ['|Password|%|', 'Tr0ub4dor&3'],
  [
    '| User | Wifi password |\r\n|---|---|\r\n| admin2 | % |\r\n\r\n| Room | lab-07 |',
    'Tr0ub4dor&3',
  ],
  ['| **Password** | `%` |', 'Tr0ub4dor&3'],
  ['La contraseña del wifi es %', 'Girasol2024'],
  ['La clave del banco es %', '739201'],
  ['- **Password:** %', 'hunter22'],
  ['**Password**: `%`', 'hunter22'],
  ['password   =   "%"', 'tulipan'],
  ['Here is the token:\n```\n%\n```', random(32)],
  ['PGPASSWORD=% psql', 'hunter22'],
  ['DB_PASS=%', 'hunter22'],
  ['{ dbPassword: "%" }', 'hunter22'],
  ["const clientSecret = '%';", random(32)],
  ['STRIPE_KEY=%', random(32)],
  ['AccountKey=%;EndpointSuffix=core', `${random(86)}==`],
  ['curl -s -u admin:% localhost', 'hunter22'],
  ['Пароль: %', 'Moskva2020'],
  ['WiFi密码是%。', 'abc12345'],
])('finds the secret in: %s', (text, secret) => {
  expect(found(text.replace('%', secret))).toEqual([secret]);
});

test.each([
  '| User | Password | Expires |',
  '| password | varchar(255) |',
  'pwd | md5sum | cut -c1-8',
  'Fixed in commit 9fceb02d0ae598e95dc970b74767f19372d61af8',
  'The tenant is 3f2504e0-4f89-41d3-9a0c-0305e82c3301',
  'Keeps every password in 1Password',
  'The password is in the vault',
  'The password is stored in Bitwarden.',
  'A password is required.',
  'The password is forgotten',
  'Reset password v2.1.3 ships soon',
  'Password: ********',
  'The password hash is argon2id',
  'Password policy: 12 characters',
  'Set OPENAI_API_KEY=$OPENAI_KEY, or password: <your password>',
  'postgres://user:password@localhost:5432/db and https://example.com:8080/a@b',
  'Library card ends in 4471',
  'The recovery phrase is in the safe at the bank, in an envelope with her name on it',
  'The token limit is 128000',
  'The secret is patience',
  'const accessToken = response2.data.accessToken; newPassword: string;',
  '{ hashedPassword: password, userPassword: hash2(input), PUBLIC_KEY: "q7Zt2LmK9xWb4Rc8q7Zt" }',
  'curl -u admin:$PASSWORD localhost',
  'La clave es practicar',
  'La contraseña es obligatoria',
  'Uses sk-learn-style-estimators-everywhere and task-runner-configuration-2024',
  'Pin 1024 as the width; the LED is on pin 13',
  'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl',
])('finds none in: %s', (text) => {
  expect(found(text)).toEqual([]);
});

test('a key is found once and whole wherever it stands in a long text', async () => {
  const key = `ghp_${random(36)}`;
  const place = fc.oneof(fc.nat(40_000), fc.integer({ min: 15_950, max: 16_010 }));
  await fc.assert(
    fc.property(place, (at) => {
      expect(found(`${'.'.repeat(at)}token: ${key}${' '.repeat(3000)}`)).toEqual([key]);
    }),
  );
});

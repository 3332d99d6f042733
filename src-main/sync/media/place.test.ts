import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InkedError } from '../../api/errors.ts';
import { nameOfPlace, placeOf } from './place.ts';

const env = {
  AWS_ACCESS_KEY_ID: 'id',
  AWS_SECRET_ACCESS_KEY: 'hunter2',
  INKED_WEBDAV_USER: 'ana',
  INKED_WEBDAV_PASSWORD: 'hunter2',
};

test('a folder is made absolute', () => {
  expect(placeOf(' ~/Dropbox ', {})).toEqual({ kind: 'folder', path: join(homedir(), 'Dropbox') });
  expect(placeOf('a b', {}).path).toBe(resolve('a b'));
  expect(placeOf('C://Users/ana', {}).kind).toBe('folder');
});

test('an S3 address takes its endpoint and region from itself or from the usual variables', () => {
  expect(placeOf('s3://notes', env)).toMatchObject({ prefix: '', endpoint: null });
  expect(
    placeOf('s3://notes/my files/', {
      ...env,
      AWS_ENDPOINT_URL: 'acme.r2.cloudflarestorage.com/notes',
      AWS_REGION: 'auto',
    }),
  ).toMatchObject({
    bucket: 'notes',
    prefix: 'my files/',
    endpoint: 'https://acme.r2.cloudflarestorage.com',
    region: 'auto',
  });
  expect(placeOf('s3://notes?endpoint=http://nas:9000/&region=home', env)).toMatchObject({
    endpoint: 'http://nas:9000',
    region: 'home',
  });
  expect(() => placeOf('s3://notes', {})).toThrow(/set AWS_ACCESS_KEY_ID/);
});

test('a WebDAV address may name its user, but not a password', () => {
  expect(placeOf('davs://ben%40example.org@cloud.example.org/dav/', env)).toEqual({
    kind: 'webdav',
    url: 'https://cloud.example.org/dav',
    username: 'ben@example.org',
    password: 'hunter2',
  });
  expect(() => placeOf('https://ana:hunter2@cloud.example.org', env)).toThrow(/Leave the password/);
});

test('any target gives a place or a clear error, and neither name nor error holds a secret', () => {
  const scheme = fc.constantFrom('', 's3://', 'https://', 'file://', 'ftp://', 'dav://a:hunter2@');
  const part = fc.constantFrom('b', '/', '%', '%20', '?endpoint=', '@', ' ', 'é', '..', '[', '#');
  const target = fc.tuple(scheme, fc.array(part)).map(([start, parts]) => start + parts.join(''));
  fc.assert(
    fc.property(target, (typed) => {
      let said;
      try {
        said = nameOfPlace(placeOf(typed, env));
      } catch (error) {
        expect(error).toBeInstanceOf(InkedError);
        said = error.message;
      }
      expect(said).not.toContain('hunter2');
    }),
    { seed: 16, numRuns: 1000 },
  );
});

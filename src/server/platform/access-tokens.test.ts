import { createHash } from 'node:crypto';
import { Temporal } from 'temporal-polyfill';
import { expect, test } from 'vitest';
import { readAccessToken, signAccessToken } from './access-tokens.ts';

const now = Temporal.Instant.from('2027-03-01T09:00:00Z');
const secrets = { key: (purpose) => createHash('sha256').update(purpose).digest() };
const read = (token, seconds = 0) =>
  readAccessToken({ secrets, clock: () => now.add({ seconds }) }, 'team', token);
const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

const token = await signAccessToken({ secrets, now }, 'team', { loginId: 'mine' });
const [header, payload, signature] = token.split('.');

test('a token holds until the second that it expires', () => {
  expect(read(token, 899)).toMatchObject({ loginId: 'mine' });
  expect(() => read(token, 900)).toThrow('has expired');
});

test.each([
  ['other claims', `${header}.${encoded({ loginId: 'theirs', exp: 9e9 })}.${signature}`],
  ['no algorithm', `${encoded({ alg: 'none' })}.${payload}.`],
  ['no signature', `${header}.${payload}`],
  ['a signature cut short', token.slice(0, -1)],
  ['a letter of two bytes', `${token.slice(0, -1)}é`],
  ['another purpose', await signAccessToken({ secrets, now }, 'portal', { loginId: 'mine' })],
  ['no parts', 'nonsense'],
  ['nothing in it', ''],
])('a token with %s is refused', (_fault, sent) => {
  expect(() => read(sent)).toThrow('not valid');
});

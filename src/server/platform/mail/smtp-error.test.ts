import { expect, test } from 'vitest';
import { fromSmtp } from './smtp-error.ts';

test.each([
  ['an unknown recipient', 'refused', 'EENVELOPE', 'RCPT TO', 550],
  ['a message that is too large', 'refused', 'EMESSAGE', 'DATA', 552],
  ['an address that cannot be written', 'refused', 'EENVELOPE', 'API', undefined],
  ['greylisting', 'deferred', 'EENVELOPE', 'RCPT TO', 451],
  ['a server that is closing down', 'unavailable', 'EENVELOPE', 'RCPT TO', 421],
  ['a wrong password', 'unavailable', 'EAUTH', 'AUTH PLAIN', 535],
  ['a missing password', 'unavailable', 'EENVELOPE', 'RCPT TO', 530],
  ['a sender that is not allowed', 'unavailable', 'EENVELOPE', 'MAIL FROM', 553],
  ['no connection', 'unavailable', 'ESOCKET', 'CONN', undefined],
])('%s counts as %s', (_, setback, code, command, responseCode) => {
  const error = Object.assign(new Error('No'), { code, command, responseCode });
  expect(fromSmtp(error).setback).toBe(setback);
});

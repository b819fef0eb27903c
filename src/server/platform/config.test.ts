import { expect, test } from 'vitest';
import { readConfig } from './config.ts';

test('no setting is required, and an empty one counts as unset', () => {
  expect(readConfig({ PORT: '', DATABASE_URL: '' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    publicUrl: 'http://127.0.0.1:3000',
    databaseUrl: undefined,
    signup: 'approval',
    trustProxy: false,
    rateLimits: true,
  });
});

test.each([
  [{ PUBLIC_URL: 'https://clinic.example.test/' }, 'https://clinic.example.test'],
  [{ HOST: '0.0.0.0', PORT: '8080' }, 'http://localhost:8080'],
  [{ HOST: '::1' }, 'http://[::1]:3000'],
])('with %o, links start with %s', (settings, publicUrl) => {
  expect(readConfig(settings).publicUrl).toBe(publicUrl);
});

test.each([
  [{ PORT: 'eighty' }, 'PORT: Must be a number'],
  [{ SIGNUP: 'maybe' }, 'SIGNUP: Must be one of open, approval, closed'],
  [{ DATABASE_URL: 'mysql://x' }, 'DATABASE_URL: Must start with postgres://'],
  [{ PUBLIC_URL: 'clinic.example.test' }, 'PUBLIC_URL: Must start with http'],
  [{ TRUST_PROXY: 'my proxy' }, 'TRUST_PROXY: Must be off, or the proxy’s'],
])('%o is refused by name', (settings, message) => {
  expect(() => readConfig(settings)).toThrow(message);
});

import { defineConfig, type TestUserConfig } from 'vitest/config';

const DATABASE_TESTS = '{src,test}/**/*.db.test.ts';
const SLOW_TESTS = '{src,test}/**/*.slow.test.ts';

/** What differs most between the two databases. `npm run test:slow` runs the rest on embedded. */
const EMBEDDED_BASICS = [
  'src/server/platform/**/*.db.test.ts',
  'src/server/features/diary/appointments/*.db.test.ts',
  'test/platform/row-level-security.db.test.ts',
];

const withDatabase = (name: string, test: TestUserConfig) => ({
  extends: true as const,
  test: { name, globalSetup: 'test/support/vitest-setup.ts', ...test },
});

export default defineConfig({
  test: {
    isolate: false,
    experimental: { fsModuleCache: true },
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // Far from every test clinic's zone, so that a use of the server's own zone shows.
    env: { TZ: 'Pacific/Kiritimati' },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,test}/**/*.test.ts'],
          exclude: [DATABASE_TESTS, SLOW_TESTS],
        },
      },
      withDatabase('postgres', { include: [DATABASE_TESTS] }),
      withDatabase('embedded-basics', { include: EMBEDDED_BASICS }),
      withDatabase('embedded', { include: [DATABASE_TESTS], exclude: EMBEDDED_BASICS }),
      withDatabase('slow', { include: [SLOW_TESTS], testTimeout: 1_200_000, hookTimeout: 600_000 }),
    ],
  },
});

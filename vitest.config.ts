import { defineConfig } from 'vitest/config';

const DATABASE_TESTS = '{src,test}/**/*.db.test.ts';
const SLOW_TESTS = '{src,test}/**/*.slow.test.ts';

// Each builds the demo clinic, which the browser tests do once on the embedded database.
const ON_THE_DEMO = ['src/server/demo/**', '**/record-tables.db.test.ts'];

const onDatabase = (name: string, exclude: string[] = []) => ({
  extends: true as const,
  test: {
    name,
    include: [DATABASE_TESTS],
    exclude,
    globalSetup: 'test/support/vitest-setup.ts',
  },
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
      onDatabase('embedded', ON_THE_DEMO),
      onDatabase('postgres'),
      {
        extends: true,
        test: {
          name: 'slow',
          include: [SLOW_TESTS],
          globalSetup: 'test/support/vitest-setup.ts',
          testTimeout: 1_200_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});

import { defineConfig } from 'vitest/config';

const DATABASE_TESTS = '{src,test}/**/*.db.test.ts';

const onDatabase = (name: string) => ({
  extends: true as const,
  test: {
    name,
    include: [DATABASE_TESTS],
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
        test: { name: 'unit', include: ['src/**/*.test.ts'], exclude: [DATABASE_TESTS] },
      },
      onDatabase('embedded'),
      onDatabase('postgres'),
    ],
  },
});

import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/programs.mjs';

/** A made-up camera and microphone, and a route between two pages on a machine with no network. */
const FOR_CALLS = [
  '--use-fake-device-for-media-stream=fps=5',
  '--use-fake-ui-for-media-stream',
  '--allow-loopback-in-peer-connection',
];

/** `npm test` runs these, and `npm run test:slow` the others. */
const MAIN_JOURNEYS = /[\\/](first-booking|episode-of-care|online-booking|player)\.spec\.ts$/;

export default defineConfig({
  testDir: 'test/journeys',
  timeout: 360_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    // The server runs in Tokyo, and the clinics are in London.
    timezoneId: 'America/New_York',
    locale: 'en-US',
    viewport: { width: 1360, height: 860 },
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic', ...FOR_CALLS],
    },
  },
  projects: [
    { name: 'main', testMatch: MAIN_JOURNEYS },
    { name: 'others', testIgnore: MAIN_JOURNEYS },
    { name: 'embedded', grep: /@both-databases/ },
  ],
});

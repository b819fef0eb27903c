import { rm } from 'node:fs/promises';
import { Temporal } from 'temporal-polyfill';
import { afterAll, beforeAll, inject } from 'vitest';
import { startServer } from '../../src/server/main.ts';
import { readConfig } from '../../src/server/platform/config.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { freshInstallation } from './databases.ts';
import { freePort } from './free-port.ts';

export const isEmbedded = () => 'folder' in inject('template');

/**
 * The real server on a database of its own, for the tests of this file or `describe`. They share
 * it, so each signs up its own clinic. Its clock runs on from `now`, or from the real time.
 */
export function useServer({ settings = {}, now = undefined } = {}) {
  let server;
  let shiftMs = 0;
  const clock = () => Temporal.Instant.fromEpochMilliseconds(Date.now() + shiftMs);

  const site = {
    url: '',
    dataDir: '',
    settings: {},
    platform: undefined,
    logLines: [],
    /** Access tokens last 15 minutes; a `Caller` refreshes its own. */
    travel: (duration) => void (shiftMs += Temporal.Duration.from(duration).total('milliseconds')),
    setClock: (instant) => void (shiftMs = Date.parse(instant) - Date.now()),
    async restart(changedSettings = {}) {
      await server?.stop();
      Object.assign(site.settings, changedSettings);
      const log = createLog('info', {
        write(line) {
          site.logLines.push(line);
          if (line.includes('"A request failed"')) console.error(line);
        },
      });
      server = await startServer(readConfig(site.settings), { clock, log });
      // Schedules follow the real clock. A test runs such a job itself, when it has moved its own.
      await server.platform.database.pool.query('delete from pgboss.schedule');
      Object.assign(site, {
        url: server.url,
        platform: server.platform,
        dataDir: site.settings.DATA_DIR,
      });
    },
  };

  beforeAll(async () => {
    if (now) site.setClock(now);
    const installation = await freshInstallation(inject('template'));
    await site.restart({
      ...installation,
      PORT: String(await freePort()),
      LOG_LEVEL: 'silent',
      ...settings,
    });
  });
  afterAll(async () => {
    await server?.stop();
    await rm(site.dataDir, { recursive: true, force: true });
  });
  return site;
}

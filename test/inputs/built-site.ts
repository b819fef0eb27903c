import { rm } from 'node:fs/promises';
import { afterAll, beforeAll, inject } from 'vitest';
import { freshInstallation } from '../support/databases.ts';
import { freePort } from '../support/free-port.ts';
import { startReceiver } from '../support/receiver.ts';
import { BUILT, startServerProcess } from '../support/server-process.ts';

/**
 * The built server as a process of its own. `site.server.output` is all that it has printed, and
 * `site.receiver` is where its webhooks go.
 */
export function useBuiltServer(settings = {}) {
  const site = { url: '', dataDir: '', settings: {}, server: undefined };
  beforeAll(async () => {
    const installation = await freshInstallation(inject('template'));
    site.receiver = await startReceiver();
    site.settings = {
      ...installation,
      PORT: await freePort(),
      WEBHOOKS_PRIVATE: 'on',
      ...settings,
    };
    site.server = await startServerProcess(BUILT, site.settings);
    Object.assign(site, { url: site.server.url, dataDir: site.server.dataDir });
  });
  afterAll(async () => {
    await site.server?.stop();
    await site.receiver.stop();
    await rm(site.dataDir, { recursive: true, force: true });
  });
  return site;
}

/** The errors that the server has logged, from that place in its output on. */
export const loggedErrors = ({ server }, from = 0) =>
  server.output
    .slice(from)
    .split('\n')
    .filter((line) => line.includes('"level":"error"'));

import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { openClinic } from '../../support/clinic.ts';
import { start } from './installation.ts';
import { awaitVideo, beginPart, MB } from './uploads.ts';

const BYTES = 400 * MB;
const MOST_GROWTH = 300 * MB;

export const NO_MEMORY_GAUGE =
  !existsSync('/proc/self/status') && 'A process’s peak memory is read from Linux’s /proc';

/** Buffers lie outside the heap that Node.js can cap, so the whole process is measured too. */
async function peakMemory({ child }) {
  const status = await readFile(`/proc/${child.pid}/status`, 'utf8');
  return 1024 * Number(/VmHWM:\s+(\d+)/.exec(status)[1]);
}

/** Sends all but the last megabyte of a video in one request, so that nothing is converted. */
export async function expectToStream(settings) {
  const server = await start({ ...settings, NODE_OPTIONS: '--max-old-space-size=256' });
  const { practitioner } = await openClinic(server);
  const video = await awaitVideo(server, practitioner, BYTES);
  const before = await peakMemory(server);

  const piece = randomBytes(MB);
  const upload = beginPart(server, practitioner, video.path, 0, BYTES - MB);
  for (let sent = 0; sent < BYTES - MB; sent += MB) await upload.send(piece);
  expect((await upload.finish()).status).toBe(204);
  expect(await video.offset()).toBe(BYTES - MB);
  expect((await peakMemory(server)) - before).toBeLessThan(MOST_GROWTH);
}

// Reads a released installation through the API, for `npm run freeze` and for the tests alike.
import { Temporal } from 'temporal-polyfill';
import { startServer } from '../../src/server/main.ts';
import { readConfig } from '../../src/server/platform/config.ts';
import { caller } from '../support/caller.ts';
import { sha256 } from './fixtures.ts';

export const SETTINGS = {
  PORT: '0',
  PUBLIC_URL: 'https://clinic.example.test',
  RATE_LIMITS: 'off',
  BACKUP_NIGHTLY: 'off',
  LOG_LEVEL: 'error',
};

/** Serves an installation as it stood at that moment: the clock stands still, and no job runs. */
export async function whileServing(settings, now, work) {
  const server = await startServer(readConfig({ ...settings, ...SETTINGS }), {
    clock: () => Temporal.Instant.from(now),
    beforeListening: async ({ jobQueue }) => void (jobQueue.work = async () => undefined),
  });
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}

/** The answer's `data`, with every page of a list, or the status of a refusal. */
export async function read(site, accessToken, url) {
  const get = (path) => caller(site, { accessToken }).try.get(path);
  const { status, body } = await get(url);
  if (status !== 200) return status;
  const { data } = body;
  for (let page = 2; data.items?.length < data.total; page += 1) {
    const { items } = (await get(`${url}${url.includes('?') ? '&' : '?'}page=${page}`)).body.data;
    if (items.length === 0) break;
    data.items.push(...items);
  }
  return withFiles(site, data);
}

/** A link to a stored file is short-lived, so the file's checksum stands in its place. */
async function withFiles(site, value) {
  if (typeof value === 'string' && value.startsWith('/v1/stored')) {
    const answer = await fetch(site.url + value);
    return `file ${answer.status} ${sha256(Buffer.from(await answer.arrayBuffer()))}`;
  }
  if (typeof value === 'object' && value !== null)
    for (const key of Object.keys(value)) value[key] = await withFiles(site, value[key]);
  return value;
}

/** What is lost or changed of an answer. It may have gained fields, and lists may change order. */
export function losses(then, now, where) {
  const changed = () => [`${where} was ${JSON.stringify(then)}, and is ${JSON.stringify(now)}`];
  if (typeof then !== 'object' || then === null) return then === now ? [] : changed();
  if (typeof now !== 'object' || now === null) return changed();
  if (!Array.isArray(then))
    return Object.keys(then).flatMap((key) => losses(then[key], now[key], `${where}.${key}`));

  if (then.length !== now.length) return [`${where} had ${then.length}, and has ${now.length}`];
  const unmatched = [...now];
  return then.flatMap((item, index) => {
    const place = unmatched.findIndex((other) =>
      item?.id && other?.id !== item.id ? false : losses(item, other, '').length === 0,
    );
    if (place >= 0) {
      unmatched.splice(place, 1);
      return [];
    }
    const likest = now.find((other) => item?.id && other?.id === item.id) ?? now[index];
    const lost = losses(item, likest, `${where}[${index}]`);
    return lost.length > 0 ? lost : [`${where}[${index}] is there fewer times`];
  });
}

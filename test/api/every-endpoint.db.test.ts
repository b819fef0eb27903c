import { beforeAll, describe, expect, test } from 'vitest';
import { caller } from '../support/caller.ts';
import { signUp } from '../support/clinic.ts';
import { portalClient } from '../support/portal.ts';
import { useServer } from '../support/test-server.ts';
import { PORTAL, PUBLIC, TEAM } from './samples/roles.ts';
import { call, endpoints, idsIn, inputFor, samples, staffedClinic } from './walk.ts';

const guarded = Object.keys(endpoints).filter(
  (name) => ![PUBLIC, PORTAL].includes(samples[name]?.roles),
);

const site = useServer({ settings: { RATE_LIMITS: 'off', WEBHOOKS_PRIVATE: 'on' } });
let ours, theirs, pending, client;

const as = (clinic, role) => clinic[role.toLowerCase()];

beforeAll(async () => {
  ours = await staffedClinic(site);
  theirs = await staffedClinic(site);
  client = await portalClient(site, ours);
  pending = {
    'pending MANAGER': await signUp(site, { clinicName: 'Not Yet Open' }),
    'pending STAFF': await signUp(site, { joinCode: ours.joinCode, role: 'STAFF' }),
  };
});

test('every endpoint has a sample, and is public only where its sample says so', () => {
  expect(Object.keys(samples).sort()).toEqual(Object.keys(endpoints).sort());
  const notPublic = Object.keys(endpoints).filter(
    (name) => !['public', 'portal'].includes(endpoints[name].permission),
  );
  expect(notPublic).toEqual(guarded);
});

describe.each(guarded)('%s', (name) => {
  test('is open to its roles, and to no other', async () => {
    const { roles, refusal = 200 } = samples[name];
    const people = {
      ...Object.fromEntries(TEAM.map((role) => [role, as(ours, role)])),
      ...pending,
    };
    for (const [role, person] of Object.entries(people)) {
      const { status, body } = await call(person, name, await inputFor(name, ours, person));
      expect(status, `as ${role}: ${body.message}`).toBe(roles.includes(role) ? refusal : 403);
    }
    for (const accessToken of [
      undefined,
      `${ours.manager.accessToken}x`,
      ours.manager.refreshToken,
      client.accessToken,
    ]) {
      expect((await call(caller(site, { accessToken }), name, {})).status).toBe(401);
    }
  });
});

// These run last, when our clinic is full of records that could leak.
describe.each(guarded)('%s', (name) => {
  test('gives another clinic nothing of ours', async () => {
    for (const role of TEAM.filter((role) => samples[name].roles.includes(role))) {
      const input = await inputFor(name, ours, as(ours, role));
      const sentIds = idsIn(input);
      const { status, body } = await call(as(theirs, role), name, input);

      // A list may answer a filter that matches nothing with no items.
      const isEmptyList = status === 200 && endpoints[name].method === 'GET' && !name.includes(':');
      if (sentIds.length > 0 && !isEmptyList)
        expect(status, `as ${role}: ${body.message}`).toBe(404);
      expect(await ownedByUs(idsIn(body))).toEqual([]);
    }
  });
});

/** Those of the ids that name a row of our clinic, in any table. */
async function ownedByUs(ids) {
  if (ids.length === 0) return [];
  return site.platform.database.asOwner(async (db) => {
    const tables = (await db.introspection.getTables()).filter(
      ({ columns }) =>
        columns.some(({ name }) => name === 'clinic_id') &&
        columns.some(({ name, dataType }) => name === 'id' && dataType === 'uuid'),
    );
    expect(tables.map(({ name }) => name)).toContain('clients');
    const found = ids.filter((id) => id === ours.id);
    for (const { name } of tables) {
      found.push(
        ...(await db
          .selectFrom(name)
          .select('id')
          .where('clinicId', '=', ours.id)
          .where('id', 'in', ids)
          .execute()),
      );
    }
    return found;
  });
}

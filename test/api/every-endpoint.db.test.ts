// Each file in samples/ gives, for "METHOD path":
//   roles    who may call it
//   input    (clinic, self) => a request that `self` could send, made of fresh records of `clinic`;
//            with `file: [name, content]` for an upload
//   refusal  the status that an allowed role gets in place of 200, if it cannot simply succeed
import { beforeAll, describe, expect, test } from 'vitest';
import { routes } from '../../src/server/features.ts';
import { toHttp } from '../../src/shared/contract/endpoint.ts';
import { caller, withFile } from '../support/caller.ts';
import { openClinic, signUp } from '../support/clinic.ts';
import { useServer } from '../support/test-server.ts';
import { PUBLIC, TEAM } from './samples/roles.ts';

const samples = Object.assign(
  {},
  ...Object.values(
    import.meta.glob(['./samples/*.ts', '!./samples/roles.ts'], { eager: true, import: 'default' }),
  ),
);
const endpoints = Object.fromEntries(
  routes.map(({ endpoint }) => [`${endpoint.method} ${endpoint.path}`, endpoint]),
);
const guarded = Object.keys(endpoints).filter((name) => samples[name]?.roles !== PUBLIC);
const IDS = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

const site = useServer();
let ours, theirs, pending;

async function staffedClinic() {
  const clinic = await openClinic(site);
  return { ...clinic, site, staff: await clinic.hire('STAFF') };
}

const as = (clinic, role) => clinic[role.toLowerCase()];
const inputFor = async (name, clinic, self) => (await samples[name].input?.(clinic, self)) ?? {};

function call(who, name, { file, ...input }) {
  const { url, body } = toHttp(endpoints[name], input);
  return who.try[endpoints[name].method.toLowerCase()](url, file ? withFile(...file, body) : body);
}

beforeAll(async () => {
  ours = await staffedClinic();
  theirs = await staffedClinic();
  pending = {
    'pending MANAGER': await signUp(site, { clinicName: 'Not Yet Open' }),
    'pending STAFF': await signUp(site, { joinCode: ours.joinCode, role: 'STAFF' }),
  };
});

test('every endpoint has a sample, and is public only where its sample says so', () => {
  expect(Object.keys(samples).sort()).toEqual(Object.keys(endpoints).sort());
  const notPublic = Object.keys(endpoints).filter(
    (name) => endpoints[name].permission !== 'public',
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
    ]) {
      expect((await call(caller(site, { accessToken }), name, {})).status).toBe(401);
    }
  });
});

const EXTREMES = [
  ...[null, '', 0, 1, -1, 2 ** 31, Number.MAX_SAFE_INTEGER, true, [], {}],
  ...['nul\0', '\ud800', `%_\\'"<b>\r\n😀`, '24:00', '00000000-0000-0000-0000-000000000000'],
  ...['1850-01-01', '2199-12-31', '1850-01-01T00:00:00+23:59', '2199-12-31T23:59:59.9999999999Z'],
];

// Uploads are slow to repeat, and have their own tests of bad input.
describe.each(guarded.filter((name) => !endpoints[name].upload))('%s', (name) => {
  test('answers no extreme value that its schema lets through with a 500', async () => {
    const schema = endpoints[name].input;
    const person = as(
      ours,
      TEAM.find((role) => samples[name].roles.includes(role)),
    );
    const valid = await inputFor(name, ours, person);
    for (const field of Object.keys(schema.shape)) {
      for (const value of EXTREMES) {
        const input = { ...valid, [field]: value };
        if (!schema.safeParse(input).success) continue;
        const { status } = await call(person, name, input);
        expect.soft(status, `${field}: ${JSON.stringify(value)}`).toBeLessThan(500);
      }
    }
  });
});

// These run last, when our clinic is full of records that could leak.
describe.each(guarded)('%s', (name) => {
  test('gives another clinic nothing of ours', async () => {
    for (const role of TEAM.filter((role) => samples[name].roles.includes(role))) {
      const input = await inputFor(name, ours, as(ours, role));
      const sentIds = JSON.stringify(input).match(IDS) ?? [];
      const { status, body } = await call(as(theirs, role), name, input);

      // A list may answer a filter that matches nothing with no items.
      const isEmptyList = status === 200 && endpoints[name].method === 'GET' && !name.includes(':');
      if (sentIds.length > 0 && !isEmptyList)
        expect(status, `as ${role}: ${body.message}`).toBe(404);
      expect(await ownedByUs(JSON.stringify(body).match(IDS) ?? [])).toEqual([]);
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

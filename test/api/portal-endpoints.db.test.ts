import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { belongsTo, recordTables } from '../../src/server/features/privacy/record-tables.ts';
import { inClinic } from '../../src/server/platform/context.ts';
import { caller } from '../support/caller.ts';
import { portalClient } from '../support/portal.ts';
import { useServer } from '../support/test-server.ts';
import { PORTAL } from './samples/roles.ts';
import { call, endpoints, idsIn, inputFor, samples, staffedClinic } from './walk.ts';

const names = Object.keys(endpoints).filter((name) => samples[name]?.roles === PORTAL);
const site = useServer({ settings: { RATE_LIMITS: 'off' } });
let clinic, ada, neighbour, stranger;

beforeAll(async () => {
  clinic = await staffedClinic(site);
  ada = await portalClient(site, clinic, { lastName: 'Quillfeather' });
  // Sharing an address gives no sight of one another: only the clinic's link does.
  neighbour = await portalClient(site, clinic);
  await clinic.staff.patch(`clients/${ada.clientId}`, { email: neighbour.email });
  stranger = await portalClient(site, await staffedClinic(site));
});

test('the portal’s endpoints are those that the samples say, and all are under portal/', () => {
  expect(Object.keys(endpoints).filter((name) => endpoints[name].permission === 'portal')).toEqual(
    names,
  );
  expect(names.filter((name) => !name.includes(' portal/'))).toEqual([]);
});

describe.each(names)('%s', (name) => {
  test('is open to a client, and to nobody else', async () => {
    const { status, body } = await call(ada, name, await inputFor(name, clinic, ada));
    expect(status, body.message).toBe(samples[name].refusal ?? 200);
    for (const accessToken of [undefined, clinic.practitioner.accessToken, ada.refreshToken]) {
      expect((await call(caller(site, { accessToken }), name, {})).status).toBe(401);
    }
  });
});

// These run last, when Ada's record is full of rows that could leak.
describe.each(names)('%s', (name) => {
  test('gives another client, here or at another clinic, nothing of Ada’s', async () => {
    for (const other of [neighbour, stranger]) {
      const input = await inputFor(name, clinic, ada);
      const hers = await idsOfAdasRows();
      const { status, body } = await call(other, name, input);
      if (idsIn(input).some((id) => hers.has(id))) expect(status, body.message).toBe(404);
      expect(idsIn(body).filter((id) => hers.has(id))).toEqual([]);
      expect(JSON.stringify(body)).not.toContain('Quillfeather');
    }
  });
});

async function idsOfAdasRows() {
  const selections = recordTables.map(
    ([table]) =>
      sql`select to_jsonb(t) ->> 'id' as id from ${sql.table(table)} t where ${belongsTo(table, ada.clientId)}`,
  );
  const { rows } = await inClinic(site.platform, { clinicId: clinic.id }, ({ db }) =>
    sql`${sql.join(selections, sql` union `)}`.execute(db),
  );
  const ids = new Set(rows.map(({ id }) => id));
  expect(ids).toContain(ada.clientId);
  return ids;
}

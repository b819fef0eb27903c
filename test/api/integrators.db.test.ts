import readExcelFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { caller } from '../support/caller.ts';
import { PASSWORD } from '../support/clinic.ts';
import { at, BEFORE, openDiary } from '../support/diary.ts';
import { download } from '../support/downloads.ts';
import { nextCode } from '../support/outbox.ts';
import { useServer } from '../support/test-server.ts';

const site = useServer({ now: BEFORE });

async function programOf(member, scopes, fields = {}) {
  const request = { name: 'Script', scopes, currentPassword: PASSWORD, ...fields };
  const { id, token } = await member.post('api-tokens', request);
  return Object.assign(caller(site, { accessToken: token }), { id });
}
const statusOf = async (program, path = 'clinic') => (await program.try.get(path)).status;

test('an API token does what both its scopes and its membership allow', async () => {
  const { desk, manager, hire, client, booking } = await openDiary(site);
  await desk.post(`clients/${client.id}/notes`, { text: 'Knee is better' });
  const program = await programOf(desk, ['clients:read', 'diary:write', 'messages:read']);

  expect((await program.get('clients')).items).toMatchObject([{ id: client.id }]);
  expect(await program.post('appointments', booking(at('09:00')))).toMatchObject({
    status: 'BOOKED',
  });
  for (const refused of [
    program.try.post('clients', { firstName: 'Ben' }),
    program.try.post(`clients/${client.id}/messages`, { text: 'Hello' }),
    program.try.get(`clients/${client.id}/notes`),
    program.try.get('api-tokens'),
    program.try.post('auth/switch', { membershipId: desk.id }),
  ]) {
    expect((await refused).body).toMatchObject({ statusCode: 403, code: 'OUT_OF_SCOPE' });
  }
  const kinds = async (who) =>
    (await who.get(`clients/${client.id}/timeline`)).items.map(({ kind }) => kind);
  expect(await kinds(desk)).toContain('NOTE');
  expect(await kinds(program)).not.toContain('NOTE');

  const exporter = await programOf(desk, ['exports:read']);
  expect(await statusOf(exporter, 'exports/clients.csv')).toBe(200);
  for (const path of [
    'exports/programmes',
    `clients/${client.id}/record.zip`,
    `clients/${client.id}/fhir`,
  ])
    expect(await statusOf(exporter, path), path).toBe(403);
  const auditor = await programOf(manager, ['audit:read']);
  expect(await auditor.get('clinic')).not.toHaveProperty('joinCode');

  const ofStaff = await programOf(await hire('STAFF'), ['records:write', 'billing:write']);
  expect(await statusOf(ofStaff, `clients/${client.id}/notes`)).toBe(403);
  expect(await statusOf(ofStaff, 'invoices')).toBe(403);

  const other = await openDiary(site);
  const relabelled = caller(site, {
    accessToken: program.accessToken.replace(/_[^_]+_/, `_${other.id}_`),
  });
  expect(await statusOf(relabelled)).toBe(401);
  expect(JSON.stringify([await desk.get('api-tokens'), site.logLines])).not.toContain(
    program.accessToken,
  );
});

test('a token ends when it is revoked or expires, or its member leaves or is recovered', async () => {
  const { desk, manager, hire } = await openDiary(site);
  const staff = await hire('STAFF');
  const wrong = await desk.try.post('api-tokens', {
    name: 'A',
    scopes: ['clients:read'],
    currentPassword: 'not it',
  });
  expect(wrong.body.code).toBe('WRONG_PASSWORD');

  const revoked = await programOf(desk, ['clients:read']);
  const expiring = await programOf(desk, ['clients:read'], { days: 1 });
  const recovered = await programOf(desk, ['clients:read']);
  const leaving = await programOf(staff, ['clients:read']);
  const statuses = () =>
    Promise.all([revoked, expiring, leaving, recovered].map((one) => statusOf(one)));
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  expect((await staff.get('api-tokens')).items).toMatchObject([
    { id: leaving.id, lastUsedAt: expect.any(String) },
  ]);
  expect((await staff.try.delete(`api-tokens/${revoked.id}`)).status).toBe(404);

  await manager.delete(`api-tokens/${revoked.id}`);
  site.travel({ hours: 24 });
  for (const active of [false, true]) await manager.patch(`team/${staff.id}`, { active });
  expect(await statuses()).toEqual([401, 401, 401, 200]);

  const { email } = desk;
  await caller(site).post('auth/forgot', { email });
  await caller(site).post('auth/reset', {
    email,
    code: await nextCode(site, email),
    password: 'otter pebble lighthouse',
  });
  expect(await statusOf(recovered)).toBe(401);
});

test('updatedSince finds what was added or changed, a move and a part payment too', async () => {
  const { desk, client, addClient, book } = await openDiary(site);
  await addClient('Ben');
  const [moved] = [await book(at('09:00')), await book(at('10:00'))];
  const lines = [{ description: 'Band', quantity: 1, unitPrice: 800, taxRate: 0 }];
  const paid = await desk.post('invoices', { clientId: client.id, lines });
  await desk.post(`invoices/${paid.id}/issue`);
  await desk.post('invoices', { clientId: client.id, lines });

  // Changes bear the database's time, not the test's.
  const { rows } = await site.platform.database.pool.query(
    'select pg_sleep(0.002), clock_timestamp() as now',
  );
  const updatedSince = rows[0].now;
  await desk.patch(`clients/${client.id}`, { phone: '07700 900123' });
  await desk.patch(`appointments/${moved.id}`, { start: at('11:00') });
  const payment = await desk.post('payments', {
    clientId: client.id,
    invoiceId: paid.id,
    amount: 300,
    method: 'CASH',
  });

  const changed = async (list) =>
    (await desk.get(list, { updatedSince })).items.map(({ id }) => id);
  expect(await changed('clients')).toEqual([client.id]);
  expect(await changed('appointments')).toEqual([moved.id]);
  expect(await changed('invoices')).toEqual([paid.id]);
  expect(await changed('payments')).toEqual([payment.id]);
  expect(await changed('services')).toEqual([]);
});

test('a list exports under its filters, in clinic time, with text that stays text', async () => {
  const { desk, manager, addClient, book } = await openDiary(site);
  const { id: clientId } = await addClient('=1+1');
  const note = '<b>Knee</b> & "hip"\nsecond line';
  await book(at('08:10', '2027-07-06'), { clientId, note });
  await book(at('09:00'));
  const path = `exports/appointments?clientId=${clientId}`;

  const [{ data }] = await readExcelFile(await download(site, desk, `${path}&format=xlsx`));
  const [header, ...rows] = data;
  const cells = rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
  expect(cells).toMatchObject([
    { Client: '=1+1', Price: 45, Status: 'Booked', Room: null, Note: note },
  ]);
  expect(cells[0].Start.getTime()).toBeCloseTo(Date.parse('2027-07-06T09:10Z'), -1);

  const csv = String(await download(site, desk, path));
  expect(csv).toContain(`2027-07-06 09:10,2027-07-06 09:40,"'=1+1"`);
  expect(csv).not.toContain('Okafor');
  expect((await manager.get('audit-log', { action: 'list.exported' })).total).toBe(2);
});

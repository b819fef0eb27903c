import Papa from 'papaparse';
import { beforeAll, expect, test } from 'vitest';
import { openClinic } from '../../../../test/support/clinic.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { inClinic } from '../../platform/context.ts';

const site = useServer({ now: '2027-03-31T12:00:00Z' });
let clinic, manager, staff, client;
const actions = async (filters) =>
  (await manager.get('audit-log', filters)).items.map(({ action }) => action);

beforeAll(async () => {
  clinic = await openClinic(site);
  manager = clinic.manager;
  staff = await clinic.hire('STAFF', { firstName: '=1+1', lastName: 'Reyes' });
  site.setClock('2027-03-31T22:30:00Z');
  client = await clinic.practitioner.post('clients', { firstName: 'Zoë', lastName: 'Okafor' });
  // Half past midnight on 1 April in London.
  site.setClock('2027-03-31T23:30:00Z');
  await staff.get(`clients/${client.id}`);
});

test('says who opened which record, and names no client', async () => {
  const { items } = await manager.get('audit-log', { subjectId: client.id });
  expect(items).toMatchObject([
    { action: 'client.opened', actorName: '=1+1 Reyes', actorRole: 'STAFF', subjectName: null },
    { action: 'client.created', actorName: 'Maya Lindqvist' },
  ]);
  const everything = [await manager.get('audit-log'), await manager.get('exports/audit-log')];
  expect(JSON.stringify(everything)).not.toMatch(/Zoë|Okafor/);
});

test('filters by the clinic’s dates, by action, and by a person in all their roles', async () => {
  const subjectId = client.id;
  expect(await actions({ subjectId, to: '2027-03-31' })).toEqual(['client.created']);
  expect(await actions({ subjectId, from: '2027-04-01' })).toEqual(['client.opened']);
  expect(await actions({ subjectId, actorId: manager.id })).toEqual(['client.created']);
  const approvals = await manager.get('audit-log', { action: 'member.approved' });
  expect(approvals.items).toMatchObject([{ subjectId: staff.id, subjectName: '=1+1 Reyes' }]);
  const backwards = { from: '2027-04-02', to: '2027-04-01' };
  expect((await manager.try.get('exports/audit-log', backwards)).status).toBe(400);
});

test('exports every matching entry once, in clinic time, safe in a spreadsheet', async () => {
  await inClinic(site.platform, { clinicId: clinic.id, actorId: staff.id }, async (ctx) => {
    for (let n = 0; n < 520; n += 1) await ctx.audit('client.updated', client.id, { n });
  });
  const file = await manager.get('exports/audit-log', { action: 'client.updated' });
  const { data } = Papa.parse(file, { header: true, skipEmptyLines: true });
  expect([data.length, new Set(data.map(({ Details }) => Details)).size]).toEqual([520, 520]);
  expect(data[0]).toMatchObject({
    When: expect.stringMatching(/^2027-04-01T00:3.*\+01:00$/),
    Who: "'=1+1 Reyes",
  });
  expect((await actions({}))[0]).toBe('audit-log.exported');
});

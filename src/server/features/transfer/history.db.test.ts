import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { withFile } from '../../../../test/support/caller.ts';
import { openClinic } from '../../../../test/support/clinic.ts';
import { calendar, zip } from '../../../../test/support/record-files.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { inClinic } from '../../platform/context.ts';

// Every import starts a thread, which is slow from source, and each test makes several.
vi.setConfig({ testTimeout: 300_000 });

const site = useServer({ now: '2027-03-10T12:00:00Z' });
const ALWAYS = { from: '2026-01-01T00:00:00Z', to: '2028-01-01T00:00:00Z', pageSize: 200 };

/** A clinic with two clients who have old ids, and one service. */
async function movingIn() {
  const { id, practitioner: maya, hire, manager } = await openClinic(site);
  const load = (kind, file, fields) => maya.post(`imports/${kind}`, withFile('file', file, fields));
  const ada = await maya.post('clients', {
    firstName: 'Ada',
    lastName: 'Okafor',
    oldSystemId: 'A1',
  });
  const zoe = await maya.post('clients', {
    firstName: 'Zoë',
    lastName: "O'Brien",
    oldSystemId: 'A2',
  });
  const db = (work) => inClinic(site.platform, { clinicId: id }, (ctx) => work(ctx.db));
  return Object.assign(maya, {
    ...{ clinicId: id, hire, manager, load, ada, zoe },
    service: await maya.post('services', { name: 'Follow-up', durationMinutes: 30, price: 5000 }),
    undo: (done) => maya.post(`imports/${done.id}/undo`),
    diary: async () => (await maya.get('appointments', ALWAYS)).items,
    rows: (table) => db((query) => query.selectFrom(table).selectAll().execute()),
  });
}

const JANE = `id,location_name,start_at,end_at,patient_guid,patient_number,patient_prefix,patient_first_name,patient_preferred_name,patient_last_name,treatment_name,staff_member_name,break,insurance_state,state,first_visit,chart_status,notes_text,booked_at,arrived_at,booked_online,archived_at,no_show_at,cancelled_at,cancelled_reason,referral_source
1,Quay,2027-02-01 09:00:00 +0000,2027-02-01 09:30:00 +0000,A1,7,,Ada,,Okafor,Follow-up,Maya Lindqvist,false,,arrived,true,signed,Left knee,2027-01-20 10:00:00 +0000,,false,,,,,
2,Quay,2027-02-01 09:15:00 +0000,2027-02-01 09:45:00 +0000,A2,8,,Zoe,,O'Brien,Follow-up,Maya Lindqvist,false,,arrived,,,,,,,,,,,
3,Quay,2027-02-08 09:00:00 +0000,2027-02-08 09:30:00 +0000,A1,7,,Ada,,Okafor,Follow-up,Maya Lindqvist,false,,no_show,,,,,,,,2027-02-08 09:20:00 +0000,,,
4,Quay,2027-04-05 09:00:00 +0100,2027-04-05 10:00:00 +0100,A1,7,,Ada,,Okafor,Dry needling,Maya Lindqvist,false,,booked,,,,,,,,,,,
5,Quay,2027-04-05 09:30:00 +0100,2027-04-05 10:00:00 +0100,A2,8,,Zoe,,O'Brien,Follow-up,Maya Lindqvist,false,,booked,,,,,,,,,,,
6,Quay,2027-04-05 12:00:00 +0100,2027-04-05 13:00:00 +0100,,,,,,,Lunch,Maya Lindqvist,true,,booked,,,,,,,,,,,
7,Quay,2027-04-06 09:00:00 +0100,2027-04-06 09:30:00 +0100,A2,8,,Zoe,,O'Brien,Follow-up,Sam Whitlock,false,,cancelled,,,,,,,,,2027-03-01 08:00:00 +0000,Away,
`;

describe('appointments', () => {
  test('come in as history or as bookings, and only future overlaps are left to settle', async () => {
    const maya = await movingIn();
    const { version } = await maya.manager.get('billing-settings');
    await maya.manager.patch('billing-settings', { noShowFee: { percent: 50 }, version });
    const preview = await maya.load('appointments/preview', JANE);
    expect(preview.practitioners).toEqual([
      { name: 'Maya Lindqvist', rows: 6, id: maya.id },
      { name: 'Sam Whitlock', rows: 1, id: null },
    ]);
    expect(preview.outcome).toMatchObject({ created: 6, skipped: 1 });
    expect(await maya.diary()).toEqual([]);

    const practitioners = JSON.stringify({ 'Sam Whitlock': maya.id });
    const done = await maya.load('appointments', JANE, { practitioners, reminders: false });
    expect(done).toMatchObject({ created: 7, updated: 0, skipped: 0 });
    expect(done.problems).toMatchObject([
      { row: 5, message: expect.stringContaining('no service “Dry needling”') },
      { row: 6, message: expect.stringContaining('overlaps') },
    ]);
    const diary = await maya.diary();
    expect(diary).toMatchObject([
      { clientId: maya.ada.id, status: 'COMPLETED', note: 'Left knee', importedHistory: true },
      { status: 'COMPLETED' },
      { status: 'NO_SHOW' },
      { status: 'BOOKED', serviceName: 'Dry needling', importedHistory: false },
      { status: 'BOOKED', price: 5000 },
      {
        cancellation: { reason: 'Away', late: false },
        note: 'With Sam Whitlock in the old system.',
      },
    ]);
    expect(await maya.rows('timeOff')).toMatchObject([{ kind: 'BREAK', note: 'Lunch' }]);
    expect((await maya.rows('appointments')).some((each) => each.wantsReminders)).toBe(false);
    expect((await maya.get('uninvoiced')).total).toBe(0);
    expect(
      (await maya.get('appointments', { ...ALWAYS, paymentStatus: 'NOT_INVOICED' })).total,
    ).toBe(3);

    expect((await maya.get(`imports/${done.id}/overlaps`)).items).toMatchObject([
      { id: diary[4].id, title: "Zoë O'Brien", others: [{ title: 'Ada Okafor' }] },
    ]);
    await maya.patch(`appointments/${diary[4].id}`, { start: '2027-04-05T10:00:00Z' });
    expect((await maya.get(`imports/${done.id}/overlaps`)).total).toBe(0);

    // A past visit uses no pack even when its status is set again; moved ahead, it is billed here.
    await maya.load(
      'vouchers',
      'Client,Sessions left,Service,Balance,Issued\nAda Okafor,2,Follow-up,80,2027-01-01\n',
    );
    await maya.post(`appointments/${diary[2].id}/status`, { status: 'COMPLETED' });
    expect(await maya.rows('vouchers')).toMatchObject([{ used: 0 }]);
    await maya.post(`appointments/${diary[1].id}/status`, { status: 'BOOKED' });
    const moved = await maya.patch(`appointments/${diary[1].id}`, {
      start: '2027-03-11T09:00:00Z',
    });
    expect(moved.importedHistory).toBe(false);
  });

  test('a second file updates, each undo goes back a step, and what was touched stays', async () => {
    const maya = await movingIn();
    const options = { practitionerId: maya.id, reminders: false };
    const first = await maya.load('appointments', JANE, options);
    expect(await maya.load('appointments', JANE, options)).toMatchObject({
      created: 0,
      unchanged: 7,
    });

    const before = await maya.diary();
    await maya.patch(`appointments/${before[0].id}`, { note: 'Right knee' });
    await maya.post(`clients/${maya.zoe.id}/notes`, {
      text: 'Better',
      appointmentId: before[1].id,
    });
    const later = JANE.replace('Left knee', 'Hip')
      .replace('04-05 09:30', '04-05 09:45')
      .replaceAll('05 12:', '05 11:');
    const second = await maya.load('appointments', later, { ...options, reminders: true });
    expect(second).toMatchObject({ created: 0, updated: 4, unchanged: 2 });
    expect(second.problems[0]).toMatchObject({ row: 2, skipped: true });
    expect((await maya.diary())[4]).toMatchObject({
      id: before[4].id,
      start: expect.stringContaining('08:45'),
    });

    expect(await maya.undo(second)).toMatchObject({ restored: 4, removed: 0, kept: 0 });
    expect((await maya.diary())[4].start).toBe(before[4].start);
    expect(await maya.undo(first)).toMatchObject({ removed: 5, kept: 2 });
    expect((await maya.get(`imports/${first.id}/kept`)).items).toMatchObject([
      { row: 2, firstName: 'Ada', reason: 'EDITED' },
      { row: 3, reason: 'USED' },
    ]);
    expect(await maya.rows('sessions')).toHaveLength(2);
    expect(await maya.rows('timeOff')).toEqual([]);
    expect(await maya.rows('services')).toMatchObject([{ name: 'Follow-up' }]);
  });

  test('a class keeps everyone, and nobody is booked twice', async () => {
    const maya = await movingIn();
    const pilates = await maya.post('services', {
      name: 'Pilates',
      durationMinutes: 60,
      price: 1200,
      capacity: 2,
    });
    const { id: clientId } = await maya.post('clients', { firstName: 'Leon', lastName: 'Park' });
    const start = '2027-03-15T18:00:00Z';
    await maya.post('appointments', {
      clientId,
      practitionerId: maya.id,
      serviceId: pilates.id,
      start,
    });
    const rows = ['Leon Park', 'Ada Okafor', "Zoe O'Brien", 'Ada Okafor'].map(
      (name) => `${name},Pilates,${start}`,
    );
    const done = await maya.load('appointments', ['Client,Service,Start', ...rows].join('\n'));
    expect(done).toMatchObject({ created: 2, skipped: 2, problems: [{ row: 2 }, { row: 5 }] });
    expect(await maya.rows('sessions')).toMatchObject([{ capacity: 3 }]);
    await maya.undo(done);
    expect(await maya.diary()).toMatchObject([{ clientId }]);
  });

  test('a calendar’s long series is blocked time until its client is known', async () => {
    const maya = await movingIn();
    const file = calendar(
      'DTSTART;TZID=GMT Standard Time:20270101T090000|DURATION:PT30M|RRULE:FREQ=DAILY;COUNT=260|SUMMARY:Leon Park',
    );
    expect(await maya.load('appointments', file)).toMatchObject({ created: 260, problems: [] });
    await maya.post('clients', { firstName: 'Leon', lastName: 'Park' });
    const second = await maya.load('appointments', file, {
      services: JSON.stringify({ '': maya.service.id }),
    });
    expect(second).toMatchObject({ created: 0, updated: 260, problems: [] });
    expect(await maya.rows('timeOff')).toEqual([]);
    expect(new Set((await maya.rows('appointments')).map(({ seriesId }) => seriesId)).size).toBe(1);
    expect(await maya.undo(second)).toMatchObject({ restored: 260 });
    expect([(await maya.rows('timeOff')).length, await maya.rows('sessions')]).toEqual([260, []]);
  });
});

test('services, cases and notes link up by their old ids', async () => {
  const maya = await movingIn();
  const services = await maya.load(
    'services',
    'Name,Duration,Price\nFollow up,30,45\nMassage,60,62.50\n',
  );
  expect(services).toMatchObject({ created: 1, problems: [{ row: 2, skipped: true }] });
  expect(await maya.load('services', 'Name,Duration,Price\nMassage,60,65\n')).toMatchObject({
    updated: 1,
  });

  const cases = await maya.load(
    'cases',
    'Case id,Patient id,Complaint,Insurer,Max sessions,Opened,Status\nC1,A1,Knee,Avon Health,6,2027-01-04,Open\nC2,A2,Neck,avon health,,2026-05-04,Closed\n',
  );
  expect(await maya.rows('contacts')).toMatchObject([{ name: 'Avon Health', kind: 'INSURER' }]);
  const visits = await maya.load(
    'appointments',
    'Id,Patient id,Start,Service,Case id\nV1,A1,2027-02-01 09:00,Massage,C1\n',
  );
  const file =
    'Patient id,Date,Author,Subjective,Plan,Appointment id,Case id\nA1,2027-02-01,Sam Whitlock,"Sore,\non stairs",Squats,V1,C1\nA2,2026-05-04,,Stiff,,,\nA2,2028-05-04,,Later,,,\n';
  const notes = await maya.load('notes', file);
  expect(notes).toMatchObject({ created: 2, problems: [{ row: 5, skipped: true }] });
  expect(await maya.load('notes', file)).toMatchObject({ created: 0, unchanged: 2 });

  const [visit] = await maya.diary();
  const [note] = (await maya.get(`clients/${maya.ada.id}/notes`)).items;
  expect(visit.price).toBe(6500);
  expect(note).toMatchObject({
    ...{ status: 'SIGNED', isImported: true, authorName: 'Sam Whitlock', caseComplaint: 'Knee' },
    ...{ appointmentId: visit.id, caseId: visit.caseId },
    sections: [{ heading: 'Subjective', text: 'Sore,\non stairs' }, { heading: 'Plan' }],
  });
  expect((await maya.try.patch(`notes/${note.id}`, { text: 'Changed' })).status).toBe(409);

  await maya.post(`notes/${note.id}/amendments`, { text: 'It was the right knee.' });
  for (const done of [notes, cases])
    expect(await maya.undo(done)).toMatchObject({ removed: 1, kept: 1 });
  expect(await maya.undo(visits)).toMatchObject({ removed: 0, kept: 1 });
  expect(await maya.undo(services)).toMatchObject({ removed: 0, kept: 1 });

  const desk = await maya.hire('STAFF');
  expect((await desk.try.post('imports/notes', withFile('notes.csv', file))).status).toBe(403);
  expect((await desk.try.get(`imports/${notes.id}/problems`)).status).toBe(404);
  expect((await desk.try.post(`imports/${notes.id}/undo`)).status).toBe(404);
});

test('opening balances are owed or in credit, and are no income, takings or invoice number', async () => {
  const maya = await movingIn();
  const sales = `Location,Purchase Date,Invoice Date,Patient Guid,Patient,Item,Staff Member,Payer,Invoice #,Income Category,Details,Status,Subtotal,Total,Collected,Balance
Quay,2027-02-01,2027-02-01,A1,Ada Okafor,Follow-up,Maya,Patient,101-P01,Treatment,,unpaid,50.00,60.00,20.00,40.00
Quay,2027-02-01,2027-02-01,A1,Ada Okafor,Follow-up,Maya,Avon Health,101-C01,Treatment,,unpaid,30.00,30.00,0.00,30.00
Quay,2027-02-02,2027-02-02,A1,Ada Okafor,Tape,Maya,Patient,102-P01,Product,,paid,9.00,9.00,9.00,0.00
Quay,2027-03-10,2027-03-10,A2,Zoe O'Brien,Follow-up,Maya,Zoe O'Brien,103-P01,Treatment,,paid,50.00,50.00,65.00,-15.00
`;
  const first = await maya.load('balances', sales);
  expect(first).toMatchObject({ created: 3, unchanged: 1, problems: [] });
  const balanceOf = async ({ id }) => (await maya.get(`clients/${id}/account`)).balance;
  expect([await balanceOf(maya.ada), await balanceOf(maya.zoe)]).toEqual([4000, -1500]);
  expect(await maya.rows('incomeEntries')).toEqual([]);
  expect((await maya.get('invoices')).totals).toMatchObject({ total: 0, balance: 7000 });
  expect((await maya.get('payments')).totals).toMatchObject({ received: 0, credit: 1500 });

  const lines = [{ description: 'Tape', quantity: 1, unitPrice: 900, taxRate: 0 }];
  const draft = await maya.post('invoices', { clientId: maya.ada.id, lines });
  expect((await maya.post(`invoices/${draft.id}/issue`)).number).toMatch(/\D0*1$/);
  const debt = (await maya.get('invoices', { search: '101-P01' })).items[0];
  expect((await maya.try.get(`invoices/${debt.id}/pdf`)).status).toBe(200);
  await maya.post('payments', {
    clientId: maya.ada.id,
    amount: 1000,
    method: 'CASH',
    invoiceId: debt.id,
  });
  await maya.post(`invoices/${debt.id}/credit-notes`, { reason: 'Goodwill', amount: 500 });
  expect(await maya.rows('incomeEntries')).toMatchObject([{ amount: 900 }]);

  // Both were paid in the old system since, but one of them here too.
  const second = await maya.load(
    'balances',
    sales.replace(',40.00', ',0').replace('0.00,30.00\n', '30.00,0\n'),
  );
  expect(second).toMatchObject({ updated: 1, problems: [{ row: 2, skipped: true }] });
  expect(await maya.undo(second)).toMatchObject({ restored: 1 });
  expect(await maya.undo(first)).toMatchObject({ removed: 2, kept: 1 });
  expect([await balanceOf(maya.ada), await balanceOf(maya.zoe)]).toEqual([3400, 0]);
  expect(await maya.rows('contacts')).toEqual([]);
});

test('the client list as a workbook reads back as the same clients', async () => {
  const maya = await movingIn();
  await maya.patch(`clients/${maya.ada.id}`, { dateOfBirth: '1980-04-03', phone: '07700 900123' });
  const headers = { authorization: `Bearer ${maya.accessToken}` };
  const file = await (
    await fetch(`${site.url}/v1/exports/clients.xlsx`, { headers })
  ).arrayBuffer();
  const { sample, outcome } = await maya.load('clients/preview', file);
  expect(sample).toContainEqual(expect.objectContaining({ dateOfBirth: '1980-04-03' }));
  expect(outcome).toMatchObject({ unchanged: 2, problems: [] });
});

test('vouchers keep their codes, and are a liability until they are spent', async () => {
  const maya = await movingIn();
  const file =
    'Code,Client,Balance,Sessions left,Service,Expires\nGIFT-001,Not A Client,25.00,,,\n,Ada Okafor,100.00,3,Follow-up,2028-01-31\nOLD-7,,10.00,,,2026-01-31\ngift 001,,5.00,,,\n';
  const done = await maya.load('vouchers', file);
  expect(done).toMatchObject({
    created: 2,
    problems: [{ row: 2 }, { row: 4 }, { row: 5, skipped: true }],
  });
  const { code } = (await maya.rows('vouchers')).find(({ kind }) => kind === 'PACK');
  expect(await maya.load('vouchers', file.replace('100.00,3', '70.00,2'))).toMatchObject({
    updated: 1,
  });
  expect(await maya.rows('vouchers')).toContainEqual(
    expect.objectContaining({ code, balance: 7000, uses: 2 }),
  );
  expect(await maya.rows('incomeEntries')).toEqual([]);

  const lines = [{ description: 'Tape', quantity: 1, unitPrice: 900, taxRate: 0 }];
  const { id: invoiceId } = await maya.post('invoices', { clientId: maya.zoe.id, lines });
  await maya.post(`invoices/${invoiceId}/issue`);
  await maya.post('payments', {
    clientId: maya.zoe.id,
    invoiceId,
    amount: 900,
    method: 'VOUCHER',
    voucherCode: 'GIFT-001',
  });
  await maya.undo((await maya.get('imports')).items[0]);
  expect(await maya.undo(done)).toMatchObject({ removed: 1, kept: 1 });
  expect(await maya.rows('vouchers')).toMatchObject([
    { balance: 1600, recipientName: 'Not A Client' },
  ]);
});

test('attachments go to their clients by old id, once, and a damaged one is reported', async () => {
  const maya = await movingIn();
  const stored = async () => (await readdir(join(site.dataDir, 'files', maya.clinicId))).length;
  const file = await zip({
    'export/A1/Überweisung.pdf': '%PDF-1.7 referral',
    'export/A2_scan.txt': 'scan',
    'export/A9/A1_scan.txt': 'somebody else’s',
    'export/A2/torn.txt': 'unique words',
    'export/A1/.DS_Store': 'litter',
  });
  file.write('X', file.indexOf('unique words'));
  expect(await maya.load('attachments', file, { dryRun: true })).toMatchObject({
    created: 3,
    rows: 4,
  });
  const done = await maya.load('attachments', file);
  expect(done).toMatchObject({
    created: 2,
    problems: [{ row: 3 }, { message: '“torn.txt” is damaged.' }],
  });
  expect((await maya.get(`clients/${maya.ada.id}/files`)).items).toMatchObject([
    { name: 'Überweisung.pdf', mediaType: 'application/pdf', bytes: 17, clinical: true },
  ]);
  expect(await maya.load('attachments', file)).toMatchObject({ created: 0, unchanged: 2 });
  expect(await stored()).toBe(2);

  expect(await maya.undo(done)).toMatchObject({ removed: 2 });
  expect(await maya.rows('clientFiles')).toEqual([]);
  const refused = await maya.try.post('imports/attachments', withFile('a.zip', 'Not an archive'));
  expect(refused.body).toMatchObject({ statusCode: 400, code: 'UNREADABLE_FILE' });
});

test('a later file takes nothing from another client, and doubles nothing', async () => {
  const maya = await movingIn();
  const refused = (words) => ({
    created: 0,
    updated: 0,
    problems: [{ message: expect.stringMatching(words) }],
  });

  const note = (client) => `Note ID,Client,Date,Note\n1,${client},2027-02-01,Seen\n`;
  await maya.load('notes', note('Ada Okafor'));
  expect(await maya.load('notes', note("Zoë O'Brien"))).toMatchObject(refused(/another client/));
  expect(await maya.rows('notes')).toMatchObject([{ clientId: maya.ada.id }]);

  await maya.load('balances', 'Client,Balance\nAda Okafor,100\n');
  await maya.load('balances', 'Client,Credit\nAda Okafor,20\n');
  expect((await maya.get(`clients/${maya.ada.id}/account`)).balance).toBe(8000);

  const attach = async (path) => maya.load('attachments', await zip({ [path]: 'scan' }));
  expect(await attach('Files A1/A2/scan.txt')).toMatchObject(refused(/holds those of others/));
  expect(await attach('Ada Okafor/A2 scan.txt')).toMatchObject(refused(/no client’s old id/));
  expect(await attach('A1/A2 scan.txt')).toMatchObject({ created: 1, problems: [] });

  const lunchtime = 'Client,Service,Date,Time\nAda Okafor,Follow-up,2027-04-06,12:30-1:15\n';
  expect(await maya.load('appointments', lunchtime)).toMatchObject(refused(/morning or afternoon/));
  const weekly = (hour) =>
    calendar(
      `SUMMARY:Ada Okafor|DTSTART:20270405T${hour}0000Z|DURATION:PT30M|RRULE:FREQ=WEEKLY;COUNT=2`,
    );
  await maya.load('appointments', weekly('09'));
  expect(await maya.load('appointments', weekly('10'))).toMatchObject({ created: 0, updated: 2 });
  expect((await maya.diary()).map(({ start }) => start.slice(5, 16))).toEqual([
    '04-05T10:00',
    '04-12T10:00',
  ]);
});

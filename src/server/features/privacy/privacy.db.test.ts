import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { withFile } from '../../../../test/support/caller.ts';
import { openClinic } from '../../../../test/support/clinic.ts';
import { download, unzip } from '../../../../test/support/downloads.ts';
import { pdfText } from '../../../../test/support/pdf.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { inClinic } from '../../platform/context.ts';

const site = useServer({ now: '2027-03-01T09:00:00Z' });
let clinic, practitioner, staff;

beforeAll(async () => {
  clinic = await openClinic(site);
  practitioner = clinic.practitioner;
  staff = await clinic.hire('STAFF');
});

async function signedNote(clientId, text) {
  const { id } = await practitioner.post(`clients/${clientId}/notes`, { text });
  return practitioner.post(`notes/${id}/sign`);
}
const invoiceFor = (clientId, description) =>
  practitioner.post('invoices', {
    clientId,
    issue: true,
    lines: [{ description, quantity: 1, unitPrice: 5000, taxRate: 0 }],
  });

describe('a merge', () => {
  test('fills the gaps, joins the alerts, and keeps what differed', async () => {
    const kept = await staff.post('clients', {
      firstName: 'Ada',
      lastName: 'Okafor',
      phone: '07700 900123',
      city: 'Bath',
      medicalAlerts: 'Pacemaker',
      tags: ['Runner'],
    });
    const duplicate = await staff.post('clients', {
      firstName: 'Adaeze',
      lastName: 'Okafor',
      dateOfBirth: '1980-01-01',
      phone: '07700 900456',
      addressLine1: '1 Old Road',
      city: 'Wells',
      medicalAlerts: 'Latex allergy',
      oldSystemId: 'A-17',
      tags: ['Pilates'],
      billedClientId: kept.id,
    });
    const note = await signedNote(duplicate.id, 'Knee swollen');
    await invoiceFor(kept.id, 'Treatment');
    await invoiceFor(duplicate.id, 'Treatment');
    await staff.get(`clients/${duplicate.id}`);

    expect(
      await staff.post(`clients/${kept.id}/merge`, { duplicateId: duplicate.id }),
    ).toMatchObject({
      firstName: 'Ada',
      dateOfBirth: '1980-01-01',
      phone: '07700 900123',
      otherPhone: '07700 900456',
      addressLine1: null,
      city: 'Bath',
      medicalAlerts: 'Pacemaker\nLatex allergy',
      oldSystemId: 'A-17',
      tags: ['Runner', 'Pilates'],
      billedClientId: null,
    });
    expect((await staff.try.get(`clients/${duplicate.id}`)).status).toBe(404);
    expect((await staff.get('clients', { search: '900456' })).items.map(({ id }) => id)).toEqual([
      kept.id,
    ]);
    expect((await staff.get(`clients/${kept.id}/merged`)).items).toMatchObject([
      { formerId: duplicate.id, details: { firstName: 'Adaeze', addressLine1: '1 Old Road' } },
    ]);
    expect((await practitioner.get(`clients/${kept.id}/notes`)).items).toMatchObject([
      { id: note.id, status: 'SIGNED', text: 'Knee swollen' },
    ]);
    expect((await practitioner.get(`payers/${kept.id}`)).balance).toBe(10_000);

    const { items } = await practitioner.get(`clients/${kept.id}/access-log`);
    const byStaff = items
      .filter(({ actorRole }) => actorRole === 'STAFF')
      .map(({ action }) => action);
    expect(byStaff.slice(-4)).toEqual([
      'client.merged',
      'client.opened',
      'client.created',
      'client.created',
    ]);
  });

  test('is refused for one client, and for one who changed after the comparison', async () => {
    const [a, b] = [
      await staff.post('clients', { firstName: 'A' }),
      await staff.post('clients', { firstName: 'B' }),
    ];
    expect((await staff.try.post(`clients/${a.id}/merge`, { duplicateId: a.id })).status).toBe(400);
    await staff.patch(`clients/${b.id}`, { medicalAlerts: 'Epilepsy' });
    const stale = await staff.try.post(`clients/${a.id}/merge`, {
      duplicateId: b.id,
      duplicateVersion: b.version,
    });
    expect(stale.status).toBe(409);
  });

  test('of two clients into each other at once leaves one', async () => {
    const [a, b] = [
      await staff.post('clients', { firstName: 'A' }),
      await staff.post('clients', { firstName: 'B' }),
    ];
    const answers = await Promise.all([
      staff.try.post(`clients/${a.id}/merge`, { duplicateId: b.id }),
      practitioner.try.post(`clients/${b.id}/merge`, { duplicateId: a.id }),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
  });

  test('and an erasure reach no other clinic, even in SQL', async () => {
    const other = await openClinic(site);
    const theirs = await other.practitioner.post('clients', { firstName: 'Theirs' });
    const ours = await staff.post('clients', { firstName: 'Ours' });
    const run = (query) =>
      inClinic(site.platform, { clinicId: clinic.id }, ({ db }) => query.execute(db));
    await run(sql`select merge_client(${ours.id}, ${theirs.id}, null, now())`);
    await expect(run(sql`select erase_client(${theirs.id}, null, now())`)).rejects.toThrow();
    expect(await other.practitioner.get(`clients/${theirs.id}`)).toEqual(theirs);
  });
});

test('an export is readable, keeps file names from being paths, and follows the manager’s limits', async () => {
  const { id } = await staff.post('clients', {
    firstName: 'Ελένη',
    lastName: 'Παπά',
    medicalAlerts: 'Pacemaker',
  });
  await signedNote(id, 'Knee swollen');
  const { number } = await invoiceFor(id, 'Treatment');
  const file = await staff.post(`clients/${id}/files`, withFile('scan.png', PNG));
  await practitioner.patch(`files/${file.id}`, { name: '../../scan.png' });

  const files = await unzip(await download(site, practitioner, `clients/${id}/record.zip`));
  expect(Object.keys(files)).toEqual(['record.pdf', 'record.json', 'files/1 .._.._scan.png']);
  expect(files['files/1 .._.._scan.png']).toEqual(PNG);
  const text = await pdfText(files['record.pdf']);
  for (const words of ['Ελένη Παπά', 'Pacemaker', 'Knee swollen', number])
    expect(text).toContain(words);

  const colleague = await clinic.hire('PRACTITIONER');
  await clinic.manager.patch(`team/${colleague.id}`, { ownTakingsOnly: true });
  const narrowed = await unzip(await download(site, colleague, `clients/${id}/record.zip`));
  expect(JSON.parse(narrowed['record.json']).tables.invoices).toBeUndefined();
  await clinic.manager.patch(`team/${colleague.id}`, { exportWithheld: true });
  for (const path of [
    `clients/${id}/record.zip`,
    `clients/${id}/erasure`,
    'exports/clients.csv',
    'exports/invoices',
  ]) {
    const { status, body } = await colleague.try.get(path);
    expect([status, body.message]).toEqual([403, expect.stringContaining('withheld')]);
  }
});

describe('an erasure', () => {
  const erase = (id) => practitioner.try.post(`clients/${id}/erasure`);
  const tablesThatSay = (word) =>
    site.platform.database.asOwner(async (db) => {
      const found = [];
      for (const { name, schema } of await db.introspection.getTables()) {
        if (schema !== 'public') continue;
        const saying = sql`select from ${sql.table(name)} t where t::text ilike ${`%${word}%`}`;
        if ((await saying.execute(db)).rows.length > 0) found.push(name);
      }
      return found;
    });

  test('of someone who only enquired is allowed at once, and is final', async () => {
    const { id } = await staff.post('clients', {
      firstName: 'Enquirer',
      dateOfBirth: '2020-01-01',
    });
    expect((await erase(id)).status).toBe(200);
    expect(await staff.get(`clients/${id}`)).toMatchObject({
      firstName: null,
      lastName: 'Erased client',
      dateOfBirth: null,
      archived: true,
    });
    expect((await staff.try.patch(`clients/${id}`, { archived: false })).status).toBe(409);
    for (const [path, body] of [
      [`clients/${id}/notes`, { text: 'Back again' }],
      [`clients/${id}/cases`, { complaint: 'Knee' }],
      [`clients/${id}/outcomes`, { measure: 'PAIN', value: 3 }],
      [`clients/${id}/letters`, {}],
    ]) {
      expect((await practitioner.try.post(path, body)).body.code, path).toBe('ERASED');
    }
    const other = await staff.post('clients', { firstName: 'Other' });
    expect((await staff.try.post(`clients/${other.id}/merge`, { duplicateId: id })).body.code).toBe(
      'ERASED',
    );
  });

  test('waits for the retention period and the account, then leaves the name nowhere', async () => {
    const mark = 'Quillfeather';
    const { id } = await staff.post('clients', {
      firstName: 'Ada',
      lastName: mark,
      addressLine1: `${mark} Lane`,
      email: `${mark}@example.test`,
      tags: [mark],
    });
    const mother = await staff.post('contacts', {
      kind: 'RELATIVE',
      name: `Mrs ${mark}`,
      address: `${mark} Lane`,
    });
    await staff.patch(`clients/${id}`, { billedContactId: mother.id });
    await staff.post(`clients/${id}/merge`, {
      duplicateId: (await staff.post('clients', { lastName: mark })).id,
    });
    await signedNote(id, `${mark} has a swollen knee`);
    await staff.post(`clients/${id}/files`, withFile(`${mark}.png`, PNG));
    const service = await staff.post('services', {
      name: 'Visit',
      durationMinutes: 30,
      price: 5000,
    });
    const visit = await staff.post('appointments', {
      clientId: id,
      practitionerId: practitioner.id,
      serviceId: service.id,
      start: '2027-03-02T10:00:00Z',
      note: mark,
    });
    const invoice = await invoiceFor(id, `Treatment of Ada ${mark}`);

    expect((await practitioner.get(`clients/${id}/erasure`)).obstacles).toEqual([
      'The clinic must keep this record until 1 Mar 2035.',
      expect.stringContaining('appointment to come'),
      expect.stringContaining('amount owed'),
    ]);
    await staff.post(`appointments/${visit.id}/status`, { status: 'CANCELLED', reason: mark });
    await practitioner.post('payments', {
      clientId: id,
      invoiceId: invoice.id,
      amount: 5000,
      method: 'CASH',
      note: mark,
      reference: mark,
    });
    expect((await erase(id)).body.message).toBe(
      'The clinic must keep this record until 1 Mar 2035.',
    );

    const stored = () => readdir(join(site.dataDir, 'files', clinic.id));
    const filesBefore = (await stored()).length;
    expect(await tablesThatSay(mark)).toEqual(
      expect.arrayContaining(['clients', 'notes', 'invoices', 'contacts']),
    );
    await clinic.manager.patch('clinic', { retentionYears: 0 });
    expect((await erase(id)).status).toBe(200);

    expect(await tablesThatSay(mark)).toEqual([]);
    await expect.poll(stored).toHaveLength(filesBefore - 1);
    expect(await practitioner.get(`invoices/${invoice.id}`)).toMatchObject({
      number: invoice.number,
      total: 5000,
      state: 'PAID',
    });
    expect(
      (await clinic.manager.get('audit-log', { action: 'client.erased', subjectId: id })).total,
    ).toBe(1);
  });
});

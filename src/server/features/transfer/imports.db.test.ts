import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withFile } from '../../../../test/support/caller.ts';
import { workbook } from '../../../../test/support/client-files.ts';
import { openClinic } from '../../../../test/support/clinic.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { inClinic } from '../../platform/context.ts';
import { finishImportJob } from './finish-import.ts';
import { runImport } from './run-import.ts';

const site = useServer();

const LIST = `Id,First name,Last name,Born,Died,Email,Phone,Notes,SSN
A1,Zoë,O'Brien,03/04/1980,,family@example.test,0412345678,"Left knee, then
right",999-00-0001
A2,Finn,O'Brien,25/12/2015,,family@example.test,,,
A3,Leon,Park,31/02/1990,,,,,
A4,Mia,Roth,01/01/1931,02/03/2020,not an address,,,
`;

const longList = (rows) =>
  `Name,Born\n${Array.from({ length: rows }, (_, n) => `Ada Okafor${n},1980-04-03\n`).join('')}`;

async function frontDesk() {
  const { id, practitioner: desk } = await openClinic(site);
  return Object.assign(desk, {
    clinicId: id,
    load: (file, fields) => desk.post('imports/clients', withFile('list.csv', file, fields)),
    count: async () => (await desk.get('clients', { pageSize: 1 })).total,
    find: async (search) => (await desk.get('clients', { search })).items[0],
    uploads: () => readdir(join(site.dataDir, 'files', id)),
    db: (work) => inClinic(site.platform, { clinicId: id }, ({ db }) => work(db)),
  });
}

describe('importing', () => {
  test('stores the clients, reports by line, and leaves no file behind', async () => {
    const desk = await frontDesk();
    const result = await desk.load(LIST);
    expect(result).toMatchObject({
      status: 'DONE',
      created: 3,
      updated: 0,
      skipped: 1,
      columnsLeftOut: ['SSN'],
      problems: [
        { row: 5, skipped: true, message: expect.stringContaining('31/02/1990') },
        { row: 6, skipped: false, message: expect.stringContaining('not an address') },
      ],
    });
    expect(await desk.find('zoe obrein')).toMatchObject({
      dateOfBirth: '1980-04-03',
      phone: '0412345678',
      note: 'Left knee, then\nright',
      oldSystemId: 'A1',
    });
    expect(await desk.find('roth')).toMatchObject({
      deceased: true,
      dateOfDeath: '2020-03-02',
      email: null,
    });

    expect(await desk.get('imports')).toMatchObject({
      items: [
        { id: result.id, fileName: 'list.csv', importedBy: 'Maya Lindqvist', problemCount: 2 },
      ],
    });
    expect(await desk.get(`imports/${result.id}/problems`, { page: 2, pageSize: 1 })).toEqual({
      items: [result.problems[1]],
      total: 2,
    });
    expect(await desk.get(`imports/${result.id}/problems.csv`)).toMatch(
      /^Row,Skipped,Problem\r\n5,yes,.*\r\n6,no,/,
    );
    expect(await desk.uploads()).toEqual([]);

    const audited = await desk.db((db) =>
      db.selectFrom('auditLog').selectAll().where('subjectId', '=', result.id).execute(),
    );
    expect(audited.map(({ action }) => action).sort()).toEqual([
      'import.finished',
      'import.started',
    ]);
    expect(JSON.stringify([audited, site.logLines])).not.toMatch(/Brien|list\.csv/);
  });

  test('a dry run and a preview say the same, and store nothing', async () => {
    const desk = await frontDesk();
    const { id, status, ...rehearsed } = await desk.load(LIST, { dryRun: true });
    const preview = await desk.post('imports/clients/preview', withFile('list.csv', LIST));
    expect([id, status]).toEqual([null, null]);
    expect(preview.outcome).toEqual(rehearsed);
    expect(preview.sample[0]).toMatchObject({ row: 2, firstName: 'Zoë' });
    expect([await desk.count(), (await desk.get('imports')).total, await desk.uploads()]).toEqual([
      0,
      0,
      [],
    ]);
    expect(await desk.load(LIST)).toMatchObject(rehearsed);
  });

  test('ambiguous dates are asked about in the preview, and refused without an answer', async () => {
    const desk = await frontDesk();
    const file = 'Name,Geboren am\nAda Okafor,03/04/1980\n';
    const mapping = JSON.stringify({ 'Geboren am': 'dateOfBirth' });
    expect(
      await desk.post('imports/clients/preview', withFile('a.csv', file, { mapping })),
    ).toMatchObject({
      ambiguousDate: { column: 'Geboren am' },
      outcome: null,
    });
    await expect(desk.load(file, { mapping, background: true })).rejects.toThrow(
      /400.*“Geboren am”.*dateOrder/,
    );
    await desk.load(file, { mapping, dateOrder: 'MDY' });
    expect(await desk.find('ada')).toMatchObject({ dateOfBirth: '1980-03-04' });
  });

  test('a workbook is known by its content', async () => {
    const desk = await frontDesk();
    await desk.load(
      await workbook({
        List: [
          ['Name', 'DOB'],
          ['Okafor, Ada', new Date('1980-01-01Z')],
        ],
      }),
    );
    expect(await desk.find('ada')).toMatchObject({ lastName: 'Okafor', dateOfBirth: '1980-01-01' });
  });

  test('bad input is refused with its cause', async () => {
    const desk = await frontDesk();
    for (const [file, fields, cause] of [
      ['', {}, /empty/],
      ['Name\n', {}, /no rows/],
      ['Colour,Size\nred,6\n', {}, /No column is matched to a name/],
      [LIST, { mapping: '{oops' }, /mapping: Use JSON/],
      [LIST, { mapping: '{"SSN": "secret"}' }, /mapping.SSN/],
      [LIST, { dateOrder: 'day' }, /dateOrder/],
      [LIST, { encoding: 'klingon' }, /encoding/],
    ]) {
      const { status, body } = await desk.try.post('imports/clients', withFile('a', file, fields));
      expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
    }
    expect(await desk.uploads()).toEqual([]);
  });
});

describe('importing again', () => {
  test.each([
    ['ids', LIST, 3],
    ['names only', 'Name\nAda Okafor\nSukarno\nAda Okafor\n', 2],
    ['namesakes', 'Name,Born\nAda Okafor,1937-01-01\nAda Okafor,1993-01-01\nAda Okafor,\n', 3],
  ])('a file with %s makes no duplicates', async (_, file, clients) => {
    const desk = await frontDesk();
    await desk.load(file);
    expect(await desk.load(file)).toMatchObject({ created: 0, updated: 0, unchanged: clients });
    expect(await desk.count()).toBe(clients);
  });

  test('updates, but an empty cell erases nothing and a note only grows', async () => {
    const desk = await frontDesk();
    await desk.load(LIST);
    const newer =
      'Id,First name,Last name,Email,Phone,Notes,Deceased\nA1,Zoë,Brandt,,0499 000 111,Moved,\nA4,Mia,Roth,,,,no\n';
    expect(await desk.load(newer)).toMatchObject({ created: 0, updated: 1, skipped: 1 });
    expect(await desk.find('brandt')).toMatchObject({
      email: 'family@example.test',
      dateOfBirth: '1980-04-03',
      phone: '0499 000 111',
      note: 'Left knee, then\nright\nMoved',
      version: 2,
    });
    expect(await desk.find('roth')).toMatchObject({ deceased: true });
  });

  test('leaves alone what was corrected by hand since', async () => {
    const desk = await frontDesk();
    const file = 'Name,Phone\nAda Okafro,0700 111111\n';
    await desk.load(file);
    const corrected = { lastName: 'Okafor', phone: '0700 222222' };
    await desk.patch(`clients/${(await desk.find('ada')).id}`, corrected);
    expect(await desk.load(file)).toMatchObject({ created: 0, updated: 0 });
    expect(await desk.find('ada')).toMatchObject(corrected);
  });

  test('at the same moment makes no duplicates', async () => {
    const desk = await frontDesk();
    const results = await Promise.all([1, 2, 3].map(() => desk.load(longList(1200))));
    expect(results.map(({ created }) => created).sort()).toEqual([0, 0, 1200]);
    expect(await desk.count()).toBe(1200);
  });
});

describe('in the background', () => {
  const statusOf = async (desk, id) => (await desk.get(`imports/${id}`)).status;

  test('the answer comes first, and the import ends although the server restarts', async () => {
    const desk = await frontDesk();
    const { id } = await desk.load(longList(1200), { background: true });
    await site.restart();
    await expect.poll(() => statusOf(desk, id), { timeout: 100_000 }).toBe('DONE');
    expect([await desk.count(), await desk.uploads()]).toEqual([1200, []]);
  });

  /** An import as a server leaves it when it dies. */
  async function abandoned(desk, rows, fileKey, created = 0) {
    const readSettings = JSON.stringify({ today: '2027-03-01', country: 'GB' });
    const values = {
      actorId: desk.id,
      fileName: 'a.csv',
      fileKey,
      readSettings,
      columnsLeftOut: [],
      rows,
      created,
    };
    return desk.db((db) =>
      db
        .insertInto('imports')
        .values({ ...values, status: 'RUNNING', createdAt: '2027-03-01T09:00Z' })
        .returningAll()
        .executeTakeFirst(),
    );
  }

  test('its job carries on after the last saved batch, and until then it cannot be undone', async () => {
    const desk = await frontDesk();
    await desk.load(longList(500));
    const key = await site.platform.storage.put(desk.clinicId, [Buffer.from(longList(700))]);
    const { id, clinicId } = await abandoned(desk, 700, key, 500);
    expect((await desk.try.post(`imports/${id}/undo`)).status).toBe(409);

    await finishImportJob.run(site.platform, { id, clinicId });
    expect(await desk.get(`imports/${id}`)).toMatchObject({
      status: 'DONE',
      created: 700,
      skipped: 0,
    });
    expect(await desk.count()).toBe(700);
  });

  test('two servers that take up one import save each row once', async () => {
    const desk = await frontDesk();
    const key = await site.platform.storage.put(desk.clinicId, [Buffer.from(longList(1200))]);
    const stored = await abandoned(desk, 1200, key);
    await Promise.all([runImport(site.platform, stored), runImport(site.platform, stored)]);
    expect(await desk.get(`imports/${stored.id}`)).toMatchObject({
      status: 'DONE',
      created: 1200,
      skipped: 0,
    });
    expect(await desk.count()).toBe(1200);
  });

  test('an import that keeps failing ends, and does not hold up the next', async () => {
    const desk = await frontDesk();
    const { id } = await abandoned(desk, 5, `${desk.clinicId}/lost`);
    expect(await desk.load(LIST)).toMatchObject({ created: 3 });
    expect(await desk.get(`imports/${id}`)).toMatchObject({
      status: 'FAILED',
      failure: expect.stringContaining('again'),
    });
  });
});

describe('undoing', () => {
  test('removes the new, restores the updated, and keeps the edited', async () => {
    const desk = await frontDesk();
    const zoe = await desk.post('clients', {
      firstName: 'Zoë',
      lastName: "O'Brien",
      dateOfBirth: '1980-04-03',
      phone: '0700 111111',
    });
    const { id, updated } = await desk.load(LIST);
    const finn = await desk.patch(`clients/${(await desk.find('finn')).id}`, { city: 'Bath' });

    expect(updated).toBe(1);
    expect(await desk.post(`imports/${id}/undo`)).toMatchObject({
      status: 'UNDONE',
      removed: 1,
      restored: 1,
      kept: 1,
    });
    expect(await desk.find('0700 111111')).toMatchObject({
      ...zoe,
      version: 3,
      updatedAt: expect.any(String),
    });
    expect((await desk.get(`imports/${id}/kept`)).items).toMatchObject([
      { id: finn.id, reason: 'EDITED' },
    ]);
    expect(await desk.count()).toBe(2);
  });

  test('keeps a client who has been booked', async () => {
    const desk = await frontDesk();
    const { id } = await desk.load(LIST);
    const finn = await desk.find('finn');
    const service = await desk.post('services', {
      name: 'Review',
      durationMinutes: 30,
      price: 4000,
    });
    const start = '2027-03-01T09:00:00Z';
    await desk.post('appointments', {
      clientId: finn.id,
      practitionerId: desk.id,
      serviceId: service.id,
      start,
    });

    expect(await desk.post(`imports/${id}/undo`)).toMatchObject({ removed: 2, kept: 1 });
    expect((await desk.get(`imports/${id}/kept`)).items).toMatchObject([
      { id: finn.id, reason: 'USED' },
    ]);
  });

  test('works back through several imports, in any order', async () => {
    const desk = await frontDesk();
    const first = await desk.load(longList(600));
    const second = await desk.load('Name,Born,City\nAda Okafor7,1980-04-03,Bath\n');
    expect(await desk.post(`imports/${first.id}/undo`)).toMatchObject({ removed: 599, kept: 1 });
    expect(await desk.post(`imports/${second.id}/undo`)).toMatchObject({ restored: 1, kept: 0 });
    expect(await desk.post(`imports/${first.id}/undo`)).toMatchObject({ removed: 600, kept: 0 });
    expect(await desk.count()).toBe(0);
  });
});

describe('exporting', () => {
  const PEOPLE = [
    {
      firstName: '=1+1',
      lastName: '@SUM(A1)',
      phone: '+44 7700 900123',
      note: '\'=kept\n\n-1, "so"',
    },
    {
      firstName: 'Zoë',
      dateOfBirth: '1980-01-01',
      sex: 'FEMALE',
      postcode: '01013',
      oldSystemId: '1234567890123456789',
    },
    {
      lastName: 'Roth',
      dateOfDeath: '2020-03-02',
      otherPhone: '0700 111111 / 0700 222222',
      city: 'None',
    },
    {
      lastName: 'Park',
      phone: '0700 111111',
      otherPhone: '0700111111',
      medicalAlerts: 'Latex\nWarfarin',
    },
    { firstName: 'Sam', lastName: 'Lee' },
    { firstName: 'Sam', lastName: 'Lee' },
  ];

  async function everyone(desk) {
    const lists = await Promise.all(
      [false, true].map((archived) => desk.get('clients', { archived })),
    );
    return lists
      .flatMap(({ items }) => items)
      .map(({ id, version, createdAt, updatedAt, ...rest }) => rest);
  }

  test('is safe in a spreadsheet, audited, and imports as the same clients', async () => {
    const [desk, other] = [await frontDesk(), await frontDesk()];
    for (const person of PEOPLE) await desk.post('clients', person);
    await desk.patch(`clients/${(await desk.find('park')).id}`, { archived: true, deceased: true });

    const { headers, body: file } = await desk.try.get('exports/clients.csv');
    expect(headers.get('content-type')).toContain('text/csv');
    expect(file).toContain(`"'=1+1","'@SUM(A1)"`);
    const audited = await desk.db((db) => db.selectFrom('auditLog').select('action').execute());
    expect(audited).toContainEqual({ action: 'clients.exported' });

    expect(await other.load(file)).toMatchObject({ created: 6, problems: [], columnsLeftOut: [] });
    expect(await everyone(other)).toEqual(await everyone(desk));
    for (const clinic of [desk, other])
      expect(await clinic.load(file)).toMatchObject({ unchanged: 6 });
  });

  test('has every client once, across its batches', async () => {
    const desk = await frontDesk();
    const rows = Array.from({ length: 2000 }, (_, n) => `Sam Lee,id${n},${n % 3 ? 'no' : 'yes'}\n`);
    await desk.load(`Name,Id,Archived\n${rows.join('')}`);
    const ids = (await desk.get('exports/clients.csv')).match(/,id\d+,/g);
    expect([ids.length, new Set(ids).size]).toEqual([2000, 2000]);
  });
});

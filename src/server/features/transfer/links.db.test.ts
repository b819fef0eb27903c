import { expect, test } from 'vitest';
import { withFile } from '../../../../test/support/caller.ts';
import { openClinic } from '../../../../test/support/clinic.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const site = useServer();

const LIST = `First name,Last name,Tags,GP,Insurer,Policy no,Bill to,Guardian,Guardian email,Guardian receives,Marketing,Marketing date,Sport
Finn,Lee,"Runner, VIP",Dr Rao,Meridew,007,Pat Lee,Pat Lee,pat@example.test,"reminders, invoices",no,2024-05-01,running
Mia,Lee,runner,dr rao,,,Acme,Pat Lee,pat@example.test,,yes,,
`;

async function frontDesk() {
  const { practitioner: desk } = await openClinic(site);
  const sport = await desk.post('client-fields', {
    name: 'Sport',
    kind: 'CHOICE',
    choices: ['Running', 'Golf'],
  });
  return Object.assign(desk, {
    sport: sport.id,
    load: (file, fields) => desk.post('imports/clients', withFile('list.csv', file, fields)),
    find: async (search) => (await desk.get('clients', { search })).items[0],
    contacts: async () =>
      (await desk.get('contacts')).items.map(({ kind, name }) => `${kind} ${name}`),
    exported: async () => (await desk.try.get('exports/clients.csv')).body,
    undo: ({ id }) => desk.post(`imports/${id}/undo`, {}),
  });
}

const withoutIds = (file) => file.replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, 'id');

test('fills tags, contacts, guardians, consents and own fields; undoing leaves nothing', async () => {
  const desk = await frontDesk();
  expect(await desk.load(LIST, { dryRun: true })).toMatchObject({ created: 2, columnsLeftOut: [] });
  expect(await desk.contacts()).toEqual([]);

  const done = await desk.load(LIST);
  const [finn, mia] = [await desk.find('finn'), await desk.find('mia')];
  expect(await desk.contacts()).toEqual([
    'ORGANISATION Acme',
    'DOCTOR Dr Rao',
    'INSURER Meridew',
    'RELATIVE Pat Lee',
  ]);
  expect(finn).toMatchObject({
    tags: ['Runner', 'VIP'],
    policyNumber: '007',
    ownFields: { [desk.sport]: 'Running' },
  });
  expect(mia).toMatchObject({ tags: ['Runner'], doctorId: finn.doctorId });
  expect((await desk.get(`clients/${finn.id}/relations`)).items).toMatchObject([
    {
      relativeContactId: finn.billedContactId,
      isGuardian: true,
      getsInvoices: true,
      getsLetters: false,
    },
  ]);
  expect((await desk.get(`clients/${finn.id}/consents`)).items).toMatchObject([
    { kind: 'MARKETING', given: false, decidedOn: '2024-05-01', method: 'IMPORT' },
  ]);

  expect(await desk.undo(done)).toMatchObject({ removed: 2, kept: 0 });
  expect(await desk.contacts()).toEqual([]);
});

test('undoing keeps a client who was tagged or asked since, with what they need', async () => {
  const desk = await frontDesk();
  const done = await desk.load(`${LIST}Sam,Roe,,Dr Gone,,,,,,,,,\n`);
  await desk.post('client-tags', { clientIds: [(await desk.find('finn')).id], tag: 'New' });
  await desk.post(`clients/${(await desk.find('mia')).id}/consents`, {
    kind: 'TREATMENT',
    given: true,
  });
  expect(await desk.undo(done)).toMatchObject({ removed: 1, kept: 2 });
  expect(await desk.contacts()).toHaveLength(4);
});

test('adds to a known client, never overrules a refusal without a date, and is taken back', async () => {
  const desk = await frontDesk();
  const doctor = await desk.post('contacts', { kind: 'DOCTOR', name: 'Dr Old' });
  const details = {
    firstName: 'Mia',
    lastName: 'Lee',
    tags: ['Knee'],
    doctorId: doctor.id,
    ownFields: { [desk.sport]: 'Golf' },
  };
  const { id } = await desk.post('clients', details);
  await desk.post(`clients/${id}/consents`, {
    kind: 'MARKETING',
    given: false,
    decidedOn: '2020-01-01',
  });
  const before = await desk.exported();

  const done = await desk.load(LIST.replace('yes,,', 'yes,,Running'));
  expect(done).toMatchObject({ created: 1, updated: 1 });
  expect(await desk.get(`clients/${id}`)).toMatchObject({
    tags: ['Knee', 'Runner'],
    ownFields: { [desk.sport]: 'Running' },
  });
  expect((await desk.get(`clients/${id}/consents`)).items).toMatchObject([{ given: false }]);

  expect(await desk.undo(done)).toMatchObject({ removed: 1, restored: 1, kept: 0 });
  expect(await desk.exported()).toBe(before);
});

test('the export gives the same clients back, with a parent who is a client in a later batch', async () => {
  const [desk, other] = [await frontDesk(), await frontDesk()];
  await desk.load(LIST);
  await desk.load(`Name\n${Array.from({ length: 520 }, (_, n) => `Ada Okafor${n}\n`).join('')}`);
  const parent = await desk.post('clients', {
    firstName: 'Zed',
    lastName: 'Zola',
    phone: '0117 496 0000',
  });
  const mia = await desk.find('mia');
  await desk.patch(`clients/${mia.id}`, { billedClientId: parent.id });
  await desk.post(`clients/${mia.id}/relations`, {
    relativeClientId: parent.id,
    relationship: 'CARER',
    isGuardian: true,
    getsLetters: true,
  });

  const file = await desk.exported();
  expect(await desk.load(file)).toMatchObject({ created: 0, updated: 0, problems: [] });
  const done = await other.load(file);
  expect(done).toMatchObject({ created: 523, problems: [], columnsLeftOut: [] });
  expect(withoutIds(await other.exported())).toBe(withoutIds(file));
  expect((await other.find('mia')).billedClientId).toBe((await other.find('zola')).id);
  expect(await other.undo(done)).toMatchObject({ removed: 523, kept: 0 });
});

import { beforeAll, describe, expect, test } from 'vitest';
import { at, BEFORE, openDiary } from '../../../../test/support/diary.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const site = useServer({ now: BEFORE });
const firstNames = ({ items }) => items.map(({ firstName }) => firstName);
const refusal = ({ body }) => [body.statusCode, body.errors?.[0].path ?? body.code];

describe('details', () => {
  let desk, addClient;
  beforeAll(async () => ({ desk, addClient } = await openDiary(site)));

  test('contacts are found by kind and by any word, whatever its accents', async () => {
    const { id, version } = await desk.post('contacts', {
      kind: 'DOCTOR',
      name: 'Dr Zoë O’Neill',
      organisation: 'Quayside',
    });
    await desk.post('contacts', { kind: 'INSURER', name: 'Quayside Mutual' });
    const count = async (query) => (await desk.get('contacts', query)).total;
    expect(await count({ search: 'quay' })).toBe(2);
    expect(await count({ search: 'quay', kinds: 'DOCTOR' })).toBe(1);
    expect(await count({ search: "o'neill ZOE" })).toBe(1);
    expect(await count({ search: '%' })).toBe(0);

    await desk.patch(`contacts/${id}`, { archived: true, version });
    expect(refusal(await desk.try.patch(`contacts/${id}`, { name: 'Late', version }))).toEqual([
      409,
      'STALE_VERSION',
    ]);
    expect((await desk.get('contacts', { archived: true })).items).toMatchObject([
      { name: 'Dr Zoë O’Neill' },
    ]);
  });

  test('one payer at a time, and a doctor who is one', async () => {
    const [child, parent] = [await addClient('Finn'), await addClient('Pat')];
    const firm = await desk.post('contacts', { kind: 'ORGANISATION', name: 'Acme' });
    const path = `clients/${child.id}`;
    await desk.patch(path, { billedContactId: firm.id });
    expect(await desk.patch(path, { billedClientId: parent.id })).toMatchObject({
      billedContactId: null,
      billedClientId: parent.id,
    });
    expect(refusal(await desk.try.patch(path, { billedClientId: child.id }))).toEqual([
      400,
      'billedClientId',
    ]);
    expect(refusal(await desk.try.patch(path, { doctorId: firm.id }))).toEqual([400, 'doctorId']);

    const { desk: elsewhere } = await openDiary(site);
    for (const link of [{ billedContactId: firm.id }, { billedClientId: parent.id }])
      expect((await elsewhere.try.post('clients', { firstName: 'Eve', ...link })).status).toBe(404);
  });

  test('two guardians each have their own details and receive their own things', async () => {
    const [child, mother] = [
      await addClient('Mia'),
      await addClient('Ruth', { email: 'ruth@example.test' }),
    ];
    const path = `clients/${child.id}/relations`;
    const terms = { relationship: 'PARENT', isGuardian: true };
    await desk.post(path, { ...terms, relativeClientId: mother.id, getsInvoices: true });
    const father = await desk.post(path, { ...terms, name: 'Sam Roe', email: 'sam@example.test' });
    await desk.patch(`relations/${father.id}`, { getsLetters: true });
    expect((await desk.get(path)).items).toMatchObject([
      { name: 'Ruth', email: 'ruth@example.test', getsInvoices: true, getsLetters: false },
      { name: 'Sam Roe', email: 'sam@example.test', getsInvoices: false, getsLetters: true },
    ]);
    expect(await desk.get(`clients/${mother.id}/relations`)).toMatchObject({
      items: [],
      relativeOf: [{ clientName: 'Mia' }],
    });

    expect(refusal(await desk.try.post(path, { ...terms, relativeClientId: mother.id }))).toEqual([
      409,
      'ALREADY_RELATED',
    ]);
    expect(refusal(await desk.try.post(path, { ...terms, relativeClientId: child.id }))).toEqual([
      400,
      'relativeClientId',
    ]);
    await desk.delete(`relations/${father.id}`);
    expect((await desk.get(path)).items).toHaveLength(1);
  });

  test('the latest decision holds, though an older one is entered after it', async () => {
    const path = `clients/${(await addClient('Noor')).id}/consents`;
    await desk.post(path, { kind: 'MARKETING', given: true });
    await desk.post(path, { kind: 'MARKETING', given: false, method: 'PHONE' });
    await desk.post(path, { kind: 'MARKETING', given: true, decidedOn: '2020-01-01' });
    expect((await desk.get(path)).items).toMatchObject([
      {
        given: false,
        method: 'PHONE',
        decidedOn: '2027-01-18',
        recordedByName: expect.any(String),
      },
      { given: true, decidedOn: '2027-01-18' },
      { given: true, decidedOn: '2020-01-01' },
    ]);
    expect(
      refusal(
        await desk.try.post(path, { kind: 'TREATMENT', given: true, decidedOn: '2027-01-19' }),
      ),
    ).toEqual([400, 'decidedOn']);
  });

  test('own fields take only their kind of value, and keep an answer whose choice has gone', async () => {
    const height = await desk.post('client-fields', { name: 'Height', kind: 'NUMBER' });
    const side = await desk.post('client-fields', {
      name: 'Side',
      kind: 'CHOICE',
      choices: ['Left', 'Right'],
    });
    expect(refusal(await desk.try.post('client-fields', { name: 'height', kind: 'TEXT' }))).toEqual(
      [400, 'name'],
    );

    const path = `clients/${(await addClient('Ines', { ownFields: { [side.id]: 'Left' } })).id}`;
    expect(refusal(await desk.try.patch(path, { ownFields: { [height.id]: 'tall' } }))).toEqual([
      400,
      `ownFields.${height.id}`,
    ]);
    await desk.patch(`client-fields/${side.id}`, { choices: ['Right'] });
    expect((await desk.patch(path, { ownFields: { [height.id]: '172.5' } })).ownFields).toEqual({
      [side.id]: 'Left',
      [height.id]: '172.5',
    });
    expect((await desk.patch(path, { ownFields: { [side.id]: null } })).ownFields).toEqual({
      [height.id]: '172.5',
    });
  });
});

test('the list filters, sorts, and tags in bulk', async () => {
  const { desk, client: ada, addClient, book, setStatus, hire } = await openDiary(site);
  const colleague = await hire('PRACTITIONER');
  const [bo, cy] = [await addClient('Bo', { tags: ['Runner'] }), await addClient('Cy')];
  await book(at('09:00'));
  await book(at('09:00', '2027-01-04'));
  await book(at('09:00', '2027-01-11'), { clientId: bo.id, practitionerId: colleague.id });
  await setStatus(await book(at('11:00'), { clientId: bo.id }), 'CANCELLED');
  const list = async (query) => firstNames(await desk.get('clients', query));

  expect((await desk.get('clients', { search: 'ada' })).items).toMatchObject([
    { lastVisit: at('09:00', '2027-01-04'), nextVisit: at('09:00') },
  ]);
  expect(await list({ noFutureAppointment: true })).toEqual(['Bo', 'Cy']);
  expect(await list({ practitionerId: desk.id })).toEqual(['Ada']);
  expect(await list({ sort: 'lastVisit' })).toEqual(['Ada', 'Bo', 'Cy']);
  expect(await list({ sort: 'lastVisit', descending: true })).toEqual(['Bo', 'Ada', 'Cy']);
  expect(await desk.get('clients', { sort: 'nextVisit', pageSize: 1 })).toMatchObject({
    total: 3,
    items: [{ id: ada.id }],
  });

  expect(await desk.post('client-tags', { clientIds: [bo.id, cy.id], tag: 'runner' })).toEqual({
    changedIds: [cy.id],
  });
  expect((await desk.get('client-tags')).items).toEqual([{ name: 'Runner', clients: 2 }]);
  await desk.post('client-tags', { clientIds: [bo.id], tag: 'Runner', remove: true });
  expect(await list({ tag: 'Runner' })).toEqual(['Cy']);
});

test('a likely duplicate is warned of, listed, and can be dismissed', async () => {
  const { desk, addClient } = await openDiary(site);
  const home = { lastName: "O'Brien", phone: '07700 900123' };
  const zoe = await addClient('Zoë', { ...home, dateOfBirth: '1980-04-03' });
  await addClient('Finn', home);
  await addClient('Zoe', { ...home, dateOfBirth: '2010-01-01' });
  await desk.patch(`clients/${zoe.id}`, { archived: true });
  expect((await desk.get('clients/duplicates')).total).toBe(0);

  const typed = { firstName: 'Zoe', lastName: 'Obrein', dateOfBirth: '1980-04-03' };
  expect((await desk.get('clients/similar', typed)).items).toMatchObject([
    { id: zoe.id, likeness: 'SIMILAR_NAME_AND_BIRTH' },
  ]);
  site.travel({ minutes: 1 });
  const again = await desk.post('clients', typed);
  expect((await desk.get('clients/duplicates')).items).toMatchObject([
    { clients: [{ id: zoe.id }, { id: again.id }] },
  ]);
  expect((await desk.get('clients/duplicates', { search: 'finn' })).total).toBe(0);

  await desk.post('clients/duplicates/dismiss', { clientIds: [again.id, zoe.id] });
  expect((await desk.get('clients/duplicates')).total).toBe(0);
  await desk.post('clients/duplicates/dismiss', { clientIds: [zoe.id, again.id], undo: true });
  expect((await desk.get('clients/duplicates')).total).toBe(1);
});

test('a recall falls due on the clinic’s day, is snoozed, done and reopened', async () => {
  // 08:00 in London is the evening before in Honolulu.
  const { desk, client, addClient } = await openDiary(site, { timeZone: 'Pacific/Honolulu' });
  const add = (dueOn, clientId = client.id) =>
    desk.post('recalls', { clientId, dueOn, reason: 'Review' });
  const { id } = await add('2027-01-17');
  await add('2027-01-18');
  await add('2027-01-01', (await addClient('Walter', { dateOfDeath: '2026-12-01' })).id);
  const counts = () =>
    Promise.all(
      ['DUE', 'LATER', 'DONE'].map(async (state) => (await desk.get('recalls', { state })).total),
    );

  expect(await counts()).toEqual([1, 1, 0]);
  await desk.patch(`recalls/${id}`, { dueOn: '2027-02-17' });
  expect(await counts()).toEqual([0, 2, 0]);
  await desk.patch(`recalls/${id}`, { completed: true, outcome: 'Booked' });
  expect(await counts()).toEqual([0, 1, 1]);
  expect(await desk.patch(`recalls/${id}`, { completed: false })).toMatchObject({
    completedAt: null,
    outcome: null,
  });
  expect((await desk.get('recalls', { search: 'okafor' })).total).toBe(2);
});

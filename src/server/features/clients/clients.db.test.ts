import { beforeAll, describe, expect, test } from 'vitest';
import { openClinic } from '../../../../test/support/clinic.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const site = useServer();
const names = ({ items }) =>
  items.map(({ firstName, lastName }) => [firstName, lastName].join(' ').trim());

describe('searching', () => {
  let desk;
  const find = async (search) => names(await desk.get('clients', { search }));

  beforeAll(async () => {
    desk = (await openClinic(site)).practitioner;
    for (const client of [
      {
        firstName: 'Zoë',
        lastName: "O'Brien",
        phone: '+44 7700 900123',
        dateOfBirth: '1980-04-03',
      },
      {
        firstName: 'Łukasz',
        lastName: 'Wójcik',
        email: 'L.Wojcik@example.test',
        phone: '07700 900456',
      },
      { firstName: 'Ελένη', lastName: 'Παππάς', oldSystemId: 'PT-0042' },
      { firstName: 'José Eduardo181', lastName: 'Gómez206' },
      { firstName: 'Anneke', lastName: 'van der Berg', preferredName: 'Niki' },
      { firstName: 'Jon', lastName: 'Smith', dateOfBirth: '1975-12-25' },
      { firstName: 'John', lastName: 'Smith' },
      { firstName: 'Johnathan', lastName: 'Smithers' },
    ]) {
      await desk.post('clients', client);
    }
  });

  test.each([
    ...['obrien', "o'brien", 'O’Brien', 'brien zoe', 'zoe obrein', 'zeo obrian', 'o brien', 'obr'],
    ...['07700900123', '+447700900123', '0044 7700 900123', '(07700) 9001', '900123'],
    ...['1980-04-03', '3/4/1980', '04/03/80', '3 April 1980', 'Apr 3, 1980', 'obrien 3.4.1980'],
  ])('%s finds Zoë O’Brien alone', async (search) => {
    expect(await find(search)).toEqual(["Zoë O'Brien"]);
  });

  test.each([
    ['lukasz', 'Łukasz Wójcik'],
    ['l.wojcik@example.test', 'Łukasz Wójcik'],
    ['L.WOJCIK@exa', 'Łukasz Wójcik'],
    ['+44 7700 900456', 'Łukasz Wójcik'],
    ['ελενη', 'Ελένη Παππάς'],
    ['ΠΑΠΑΣ', 'Ελένη Παππάς'],
    ['pt-0042', 'Ελένη Παππάς'],
    ['gomes jsoe', 'José Eduardo181 Gómez206'],
    ['Gomes206', 'José Eduardo181 Gómez206'],
    ['vanderberg', 'Anneke van der Berg'],
    ['niki berg', 'Anneke van der Berg'],
    ['smith 25/12/75', 'Jon Smith'],
  ])('%s finds %s alone', async (search, name) => {
    expect(await find(search)).toEqual([name]);
  });

  test('the best match is first: the whole word, then its start, then a typo', async () => {
    expect(await find('john smith')).toEqual(['John Smith', 'Johnathan Smithers', 'Jon Smith']);
  });

  test.each(['%', '_', '\\', '(', "'", ':*', '& | !', '@', '~', '0000', "\\'"])(
    '%s is text, and finds nobody',
    async (search) => {
      expect(await desk.get('clients', { search })).toEqual({ items: [], total: 0 });
    },
  );

  test('follows a change of name', async () => {
    const { id } = await desk.post('clients', { lastName: 'Thackeray' });
    await desk.patch(`clients/${id}`, { lastName: 'Quimby' });
    expect([await find('thackeray'), await find('quimby')]).toEqual([[], ['Quimby']]);
  });

  test('never finds another clinic’s clients', async () => {
    const { practitioner: elsewhere } = await openClinic(site);
    expect((await elsewhere.get('clients', { search: 'obrien' })).total).toBe(0);
  });
});

describe('keeping clients', () => {
  let desk;
  beforeAll(async () => {
    desk = await (await openClinic(site)).hire('STAFF');
  });

  test('the list is in alphabetical order whatever the case or accent, and in pages', async () => {
    const { practitioner } = await openClinic(site);
    for (const firstName of ['Zoe', 'Émile', 'adam', 'Bob'])
      await practitioner.post('clients', { firstName });
    expect(names(await practitioner.get('clients'))).toEqual(['adam', 'Bob', 'Émile', 'Zoe']);

    const pages = await Promise.all(
      [1, 2, 3].map((page) => practitioner.get('clients', { page, pageSize: 3 })),
    );
    expect(pages.map(names)).toEqual([['adam', 'Bob', 'Émile'], ['Zoe'], []]);
    expect(pages.map(({ total }) => total)).toEqual([4, 4, 4]);
  });

  test('a date of birth stays the date it was', async () => {
    const { id } = await desk.post('clients', { firstName: 'Noor', dateOfBirth: '1980-01-01' });
    await desk.patch(`clients/${id}`, { lastName: 'Haddad', dateOfBirth: '1980-01-01' });
    expect((await desk.get(`clients/${id}`)).dateOfBirth).toBe('1980-01-01');
  });

  test('a parent and two children with one e-mail address are three clients', async () => {
    const email = 'family@example.test';
    for (const firstName of ['Ada', 'Chidi', 'Ngozi'])
      await desk.post('clients', { firstName, lastName: 'Okafor', email });
    expect((await desk.get('clients', { search: email })).total).toBe(3);
  });

  test('one name is enough, and none is not', async () => {
    const { id } = await desk.post('clients', { lastName: 'Sukarno' });
    for (const refused of [
      await desk.try.post('clients', { firstName: ' ' }),
      await desk.try.patch(`clients/${id}`, { lastName: null }),
    ]) {
      expect(refused.body).toMatchObject({ statusCode: 400, errors: [{ path: 'firstName' }] });
    }
  });

  test('the second of two people who edit one client is told', async () => {
    const { id, version } = await desk.post('clients', { firstName: 'Priya' });
    await desk.patch(`clients/${id}`, { city: 'Bath', version });
    const second = await desk.try.patch(`clients/${id}`, { city: 'Wells', version });
    expect(second.body).toMatchObject({ statusCode: 409, code: 'STALE_VERSION' });
    expect((await desk.get(`clients/${id}`)).city).toBe('Bath');
  });

  test('a change leaves the fields that it does not name, and an empty one clears', async () => {
    const { id } = await desk.post('clients', {
      firstName: 'Ines',
      city: 'Bath',
      phone: '0117 496 0000',
    });
    expect(await desk.patch(`clients/${id}`, { phone: '' })).toMatchObject({
      city: 'Bath',
      phone: null,
    });
  });

  test('an archived client leaves the list and the search, and can come back', async () => {
    const { id } = await desk.post('clients', { lastName: 'Featherstone' });
    const count = async (query) =>
      (await desk.get('clients', { search: 'featherstone', ...query })).total;
    await desk.patch(`clients/${id}`, { archived: true });
    expect([await count(), await count({ archived: true })]).toEqual([0, 1]);
    await desk.patch(`clients/${id}`, { archived: false });
    expect(await count()).toBe(1);
  });

  test('a date of death marks the client deceased, until it is taken back', async () => {
    const { id, deceased } = await desk.post('clients', {
      firstName: 'Walter',
      dateOfDeath: '2020-05-01',
    });
    expect(deceased).toBe(true);
    expect((await desk.patch(`clients/${id}`, { city: 'Bath' })).deceased).toBe(true);
    expect((await desk.patch(`clients/${id}`, { dateOfDeath: null })).deceased).toBe(false);
  });

  test('opening a record is audited, once for a run of openings', async () => {
    const { id } = await desk.post('clients', { firstName: 'Watched' });
    await desk.get(`clients/${id}`);
    await desk.get(`clients/${id}`);
    site.travel({ minutes: 6 });
    await desk.get(`clients/${id}`);
    const entries = await site.platform.database.asOwner((db) =>
      db
        .selectFrom('auditLog')
        .select('action')
        .where('subjectId', '=', id)
        .orderBy('id')
        .execute(),
    );
    expect(entries.map(({ action }) => action)).toEqual([
      'client.created',
      'client.opened',
      'client.opened',
    ]);
  });

  test('an id from the old system belongs to one client', async () => {
    await desk.post('clients', { firstName: 'First', oldSystemId: '007' });
    const { body } = await desk.try.post('clients', { firstName: 'Second', oldSystemId: '007' });
    expect(body).toMatchObject({ statusCode: 409, errors: [{ path: 'oldSystemId' }] });
  });

  test.each([
    ['dateOfBirth', '1990-02-31'],
    ['dateOfBirth', '2150-01-01'],
    ['dateOfBirth', '0000-01-01'],
    ['email', 'not an address'],
    ['phone', 'ask her'],
    ['lastName', 'nul\0'],
    ['lastName', 'x'.repeat(101)],
  ])('a bad %s is refused by name (%#)', async (path, value) => {
    const { body } = await desk.try.post('clients', { firstName: 'Sam', [path]: value });
    expect(body).toMatchObject({ statusCode: 400, code: 'BAD_INPUT', errors: [{ path }] });
  });
});

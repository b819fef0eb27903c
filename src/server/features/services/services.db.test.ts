import { expect, test } from 'vitest';
import { openDiary } from '../../../../test/support/diary.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const site = useServer();

test('a service takes the clinic’s tax rate, one place and every practitioner by default', async () => {
  const { desk, service } = await openDiary(site, { defaultTaxRate: 8.1 });
  expect(service).toMatchObject({
    taxRate: 8.1,
    capacity: 1,
    bufferAfterMinutes: 0,
    practitionerIds: null,
  });
  const path = `services/${service.id}`;
  expect(await desk.patch(path, { price: 5000, version: 1 })).toEqual({
    ...service,
    price: 5000,
    version: 2,
  });
  expect((await desk.try.patch(path, { price: 6000, version: 1 })).status).toBe(409);
});

test('services are listed by category, and archived ones apart', async () => {
  const { desk, service, addService } = await openDiary(site);
  const names = async (query = {}) =>
    (await desk.get('services', query)).items.map(({ name }) => name);
  await addService({ name: 'Pilates', category: 'Classes' });
  await addService({ name: 'Échographie 100%', category: 'Assessments' });
  expect(await names()).toEqual(['Échographie 100%', 'Pilates', 'Follow-up']);
  expect(await names({ category: 'Classes' })).toEqual(['Pilates']);
  for (const search of ['%', 'écho']) expect(await names({ search })).toEqual(['Échographie 100%']);
  expect((await desk.get('service-categories')).items).toEqual(['Assessments', 'Classes']);
  await desk.patch(`services/${service.id}`, { archived: true });
  expect(await names({ archived: true })).toEqual(['Follow-up']);
});

test('taking a service from one practitioner leaves it to the others, also those who join later', async () => {
  const { manager, desk, service, hire, addService } = await openDiary(site);
  const special = await addService({ name: 'Acupuncture', practitionerIds: [] });
  const { items } = await manager.put(`practitioners/${desk.id}/services`, {
    serviceIds: [special.id],
  });
  expect(items.map(({ name, offered }) => [name, offered])).toEqual([
    ['Acupuncture', true],
    ['Follow-up', false],
  ]);

  const colleague = await hire('PRACTITIONER');
  expect((await desk.get(`services/${service.id}`)).practitionerIds).toEqual([colleague.id]);
  expect((await desk.get(`services/${special.id}`)).practitionerIds).toEqual([desk.id]);
  expect(
    (await desk.patch(`services/${special.id}`, { practitionerIds: null })).practitionerIds,
  ).toBeNull();
  expect(
    (await desk.try.patch(`services/${special.id}`, { practitionerIds: [manager.id] })).status,
  ).toBe(404);
});

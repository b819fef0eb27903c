import { expect, test } from 'vitest';
import { withFile } from '../../../../test/support/caller.ts';
import { openClinic, signUp } from '../../../../test/support/clinic.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const site = useServer();

test('a replaced join code lets nobody in, and only a manager sees the new one', async () => {
  const { manager, practitioner, joinCode: old } = await openClinic(site);
  const { joinCode } = await manager.post('clinic/join-code');
  await expect(signUp(site, { joinCode: old, role: 'STAFF' })).rejects.toThrow(/join code/);
  await signUp(site, { joinCode, role: 'STAFF' });
  expect(await practitioner.get('clinic')).not.toHaveProperty('joinCode');
});

test('the logo is for its own clinic’s team', async () => {
  const { manager, practitioner } = await openClinic(site);
  await manager.put('clinic/logo', withFile('logo.png', PNG));
  expect((await practitioner.try.get('clinic/logo')).headers.get('content-type')).toBe('image/png');
  expect((await (await openClinic(site)).manager.try.get('clinic/logo')).status).toBe(404);
  await manager.delete('clinic/logo');
  expect((await manager.get('clinic')).logoId).toBeNull();
});

test('the currency changes only while no price would be misread; a new zone moves no appointment', async () => {
  const { manager, practitioner, hire } = await openClinic(site);
  const statusOf = async (currency) => (await manager.try.patch('clinic', { currency })).status;
  expect([await statusOf('JPY'), await statusOf('GBP')]).toEqual([200, 200]);

  const service = await practitioner.post('services', {
    name: 'Review',
    durationMinutes: 30,
    price: 4500,
  });
  expect([await statusOf('JPY'), await statusOf('EUR')]).toEqual([409, 200]);

  const client = await practitioner.post('clients', { firstName: 'Ada' });
  const start = '2031-03-03T09:00:00.000Z';
  const booking = { clientId: client.id, practitionerId: practitioner.id, serviceId: service.id };
  const { id } = await practitioner.post('appointments', { ...booking, start });
  expect([await statusOf('GBP'), await statusOf('EUR')]).toEqual([409, 200]);

  await manager.patch('clinic', { timeZone: 'Europe/Lisbon' });
  const rejection = await manager.try.patch(`team/${practitioner.id}`, {
    approvalStatus: 'REJECTED',
  });
  expect(rejection.body.code).toBe('HAS_APPOINTMENTS');
  await manager.patch(`team/${practitioner.id}`, { active: false });
  const desk = await hire('STAFF');
  expect(await desk.get(`appointments/${id}`)).toMatchObject({ start, status: 'BOOKED' });
});

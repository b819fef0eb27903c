import { beforeAll, describe, expect, test } from 'vitest';
import { openClinic } from '../../../../test/support/clinic.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const site = useServer({ now: '2027-03-01T08:00:00Z' });
let manager, practitioner, colleague, staff, hours;

beforeAll(async () => {
  const clinic = await openClinic(site);
  ({ manager, practitioner } = clinic);
  colleague = await clinic.hire('PRACTITIONER');
  staff = await clinic.hire('STAFF');
  hours = `practitioners/${practitioner.id}/hours`;
});

const monday = (start, end) => ({ weekday: 1, start, end });

describe('weekly hours', () => {
  test('take several spans a day, which may touch, and end at 24:00', async () => {
    const weekly = [monday('09:00', '12:00'), monday('12:00', '13:00'), monday('18:00', '24:00')];
    await manager.put(hours, { weekly: weekly.toReversed() });
    expect((await staff.get(hours)).weekly).toEqual(weekly);
    expect((await manager.put(hours, { weekly: [] })).weekly).toEqual([]);
  });

  test.each([
    [[monday('22:00', '02:00')], /Monday 22:00–02:00 .* past midnight/],
    [[monday('18:00', '00:00')], /use 24:00/],
    [[monday('09:00', '09:00')], /no length/],
    [[monday('09:00', '13:00'), monday('12:00', '17:00')], /12:00–17:00 overlaps 09:00–13:00/],
    [[monday('9am', '5pm')], /HH:MM/],
  ])('%j is refused with the reason, and the old hours stay', async (weekly, reason) => {
    const before = await manager.put(hours, { weekly: [monday('08:00', '16:00')] });
    const { status, body } = await manager.try.put(hours, { weekly });
    expect([status, body.message]).toEqual([400, expect.stringMatching(reason)]);
    expect(await manager.get(hours)).toEqual(before);
  });

  test('saved twice at once are one or the other, never a mix', async () => {
    const starts = ['06:00', '07:00', '08:00', '09:00', '10:00'];
    await Promise.all(
      starts.map((start) => manager.put(hours, { weekly: [monday(start, '17:00')] })),
    );
    expect((await manager.get(hours)).weekly).toHaveLength(1);
  });

  test('are a practitioner’s own to change', async () => {
    expect((await practitioner.try.put(hours, { weekly: [] })).status).toBe(200);
    expect((await colleague.try.put(hours, { weekly: [] })).status).toBe(403);
    expect((await colleague.try.put(`${hours}/2027-03-02`, { spans: [] })).status).toBe(403);
    expect((await colleague.try.delete(`${hours}/2027-03-02`)).status).toBe(403);
  });

  test('belong to practitioners only', async () => {
    const refused = await manager.try.put(`practitioners/${staff.id}/hours`, { weekly: [] });
    expect(refused.status).toBe(404);
  });
});

test('a dated exception is set, replaced and removed; past ones are listed only if asked for', async () => {
  const spans = [{ start: '10:00', end: '14:00' }];
  await manager.put(`${hours}/2027-02-20`, { spans });
  await manager.put(`${hours}/2027-03-06`, { spans: [] });
  const { exceptions } = await manager.put(`${hours}/2027-03-06`, { spans });
  expect(exceptions).toEqual([{ date: '2027-03-06', spans }]);
  expect((await manager.get(hours, { from: '2027-01-01' })).exceptions).toHaveLength(2);

  const overlapping = await manager.try.put(`${hours}/2027-03-06`, { spans: [...spans, ...spans] });
  expect(overlapping.body.errors[0].path).toBe('spans.1.end');
  expect((await manager.delete(`${hours}/2027-03-06`)).exceptions).toEqual([]);
});

describe('time off', () => {
  const enter = (start, end, more = {}) =>
    staff.post('time-off', { practitionerId: colleague.id, kind: 'BREAK', start, end, ...more });

  test('is listed for every range that it touches', async () => {
    const { id } = await enter('2027-04-01T12:00:00+01:00', '2027-04-03T13:00:00+01:00');
    const ids = async (from, to, more) =>
      (await staff.get('time-off', { from, to, ...more })).items.map((item) => item.id);
    const day = ['2027-04-02T00:00:00Z', '2027-04-03T00:00:00Z'];
    expect(await ids(...day)).toEqual([id]);
    expect(await ids(...day, { practitionerId: practitioner.id })).toEqual([]);
    expect(await ids('2027-04-03T12:00:00Z', '2027-04-04T00:00:00Z')).toEqual([]);
    await staff.delete(`time-off/${id}`);
    expect(await ids(...day)).toEqual([]);
  });

  test('keeps its length when moved, and refuses a stale change or an end before its start', async () => {
    const { id, version } = await enter('2027-05-03T12:00:00Z', '2027-05-03T12:45:00Z');
    const path = `time-off/${id}`;
    const moved = await staff.patch(path, { start: '2027-05-03T14:00:00Z', version });
    expect(moved.end).toBe('2027-05-03T14:45:00.000Z');
    expect((await staff.try.patch(path, { kind: 'SICK', version })).status).toBe(409);
    const backwards = await staff.try.patch(path, { end: '2027-05-03T13:00:00Z' });
    expect(backwards.body.errors[0].path).toBe('end');
  });

  test('keeps its note from the manager, who may still change the rest', async () => {
    const range = { from: '2027-06-01T09:00:00Z', to: '2027-06-01T10:00:00Z' };
    const { id } = await enter(range.from, range.to, { note: 'Letter for Zoë' });
    expect((await manager.patch(`time-off/${id}`, { kind: 'OTHER' })).note).toBeNull();
    expect((await manager.get('time-off', range)).items[0].note).toBeNull();
    expect((await staff.get('time-off', range)).items[0].note).toBe('Letter for Zoë');
  });
});

test('closed days are one day or a run, listed by range', async () => {
  const one = await manager.post('closed-days', { name: 'May Day', firstDay: '2027-05-03' });
  expect(one.lastDay).toBe('2027-05-03');
  const run = { name: 'Refit', firstDay: '2027-08-02', lastDay: '2027-08-06' };
  await manager.post('closed-days', run);
  const found = await staff.get('closed-days', { from: '2027-08-06', to: '2027-08-31' });
  expect(found.items).toMatchObject([run]);
  const backwards = await manager.try.post('closed-days', { ...run, lastDay: '2027-08-01' });
  expect(backwards.body.errors[0].path).toBe('lastDay');
  await manager.delete(`closed-days/${one.id}`);
  expect((await staff.get('closed-days')).total).toBe(1);
});

test('a room’s name is its own until it is archived', async () => {
  const gym = await manager.post('rooms', { name: 'Gym' });
  expect((await manager.try.post('rooms', { name: ' gym ' })).body.code).toBe('NAME_TAKEN');
  await manager.patch(`rooms/${gym.id}`, { archived: true });
  expect((await staff.get('rooms')).items).toEqual([]);
  await manager.post('rooms', { name: 'Gym' });
  expect((await staff.get('rooms', { includeArchived: true })).total).toBe(2);
  const restored = await manager.try.patch(`rooms/${gym.id}`, { archived: false });
  expect(restored.body.code).toBe('NAME_TAKEN');
});

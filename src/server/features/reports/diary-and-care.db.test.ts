import { beforeAll, describe, expect, test } from 'vitest';
import { withFile } from '../../../../test/support/caller.ts';
import { at, openDiary } from '../../../../test/support/diary.ts';
import { prescribe, sessionOf } from '../../../../test/support/exercise-logs.ts';
import { portalLogin } from '../../../../test/support/portal.ts';
import { jumpTo, tableOf, valuesOf } from '../../../../test/support/reports.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { totalsOf } from '../../../shared/adherence/totals.ts';

const site = useServer({ now: '2027-02-20T08:00:00Z', settings: { RATE_LIMITS: 'off' } });
const FORTNIGHT = { from: '2027-03-01', to: '2027-03-14' };
const march = (day) => `2027-03-${String(day).padStart(2, '0')}`;

let diary;
const report = (name, query = {}) => diary.desk.get(`reports/${name}`, { ...FORTNIGHT, ...query });
const totals = async (...asked) => valuesOf((await report(...asked)).totals);
/** These columns of the records, by their labels. */
async function records(name, query, ...labels) {
  const { columns, items } = await report(`${name}/records`, query);
  const indexes = labels.map((wanted) => columns.findIndex(({ label }) => label === wanted));
  return items.map(({ cells }) => indexes.map((index) => cells[index].value));
}

describe('a fortnight in a small clinic’s diary', () => {
  let tomas, noShow;

  beforeAll(async () => {
    diary = await openDiary(site);
    const { desk, manager, client: ada } = diary;
    tomas = await diary.hire('PRACTITIONER');
    await diary.setHours('09:00', '11:00', [1, 2]);
    await diary.setHours('09:00', '10:00', [1], tomas);
    const away = { start: at('10:00', march(2)), end: at('11:00', march(2)) };
    await desk.post('time-off', { practitionerId: desk.id, kind: 'BREAK', ...away });
    await manager.post('closed-days', { name: 'Painting', firstDay: march(9) });
    const pilates = await diary.addService({ name: 'Pilates', durationMinutes: 60, capacity: 4 });

    const ben = await diary.addClient('Ben', { referralSource: 'GP' });
    const cai = await diary.addClient('Cai', { referralSource: 'gp' });
    const dee = await diary.addClient('Dee', { referralSource: 'A friend' });
    const eve = await diary.addClient('Eve');
    await desk.post('imports/clients', withFile('old.csv', 'First name,Last name\nIan,Moved\n'));
    const [ian] = (await desk.get('clients', { search: 'Ian' })).items;
    const knee = await desk.post(`clients/${cai.id}/cases`, { complaint: 'Knee' });

    async function book({ id }, date, time, status, { reason, late, cancelledBy, ...fields } = {}) {
      const booked = await diary.book(at(time, date), { clientId: id, ...fields });
      return status ? diary.setStatus(booked, status, { reason, late, cancelledBy }) : booked;
    }
    const inClass = { serviceId: pilates.id, practitionerId: tomas.id };
    await book(ada, '2027-02-22', '09:00', 'COMPLETED');
    await book(ada, march(1), '09:00', 'COMPLETED');
    await book(ben, march(1), '09:45', 'COMPLETED');
    await book(cai, march(1), '09:00', 'COMPLETED', { ...inClass, caseId: knee.id });
    await book(ian, march(1), '09:00', 'ARRIVED', inClass);
    noShow = await book(dee, march(2), '09:00', 'NO_SHOW');
    await book(eve, march(2), '09:00', 'CANCELLED', { reason: 'Unwell' });
    await book(ben, march(2), '09:00', 'CANCELLED', { reason: 'unwell', late: true });
    await book(ada, march(2), '09:00', 'CANCELLED', { cancelledBy: 'CLINIC' });
    await book(eve, march(2), '09:00', 'CANCELLED', { reason: 'Booked by mistake' });
    await book(ada, march(8), '10:45', 'COMPLETED');
    await book(eve, march(8), '09:00');
    site.setClock('2027-03-12T08:00:00Z');
    await book(ada, '2027-04-19', '09:00');
    await desk.post(`cases/${knee.id}/discharge`, { reason: 'GOALS_MET' });
    await desk.post('recalls', { clientId: ian.id, dueOn: '2027-06-01', reason: 'Review' });
    await jumpTo(site, '2027-03-29T12:00:00Z', desk);
  }, 180_000);

  test('appointments, without the one that was booked by mistake', async () => {
    const fortnight = await report('appointments', { step: 'week' });
    expect(valuesOf(fortnight.totals)).toEqual({
      ...{ booked: 10, attended: 5, open: 1, clients: 4 },
      ...{ cancelled: [30, 3, 10], noShows: [17, 1, 6] },
    });
    expect(valuesOf(fortnight.before.totals)).toMatchObject({ booked: 1, noShows: [0, 0, 1] });
    expect(tableOf(fortnight, 'booked', 'clients')).toEqual([
      ['1 Mar – 7 Mar 2027', 8, 4],
      ['8 Mar – 14 Mar 2027', 2, 1],
    ]);
    expect(tableOf(await report('appointments', { by: 'weekday' }), 'booked', 'noShows')).toEqual([
      ['Monday', 6, [0, 0, 5]],
      ['Tuesday', 4, [100, 1, 1]],
    ]);
    expect(await totals('appointments', { practitionerId: tomas.id })).toMatchObject({ booked: 2 });
  });

  test('cancellations and no-shows, by reason whatever its capitals', async () => {
    const missed = await report('cancellations');
    expect(tableOf(missed, 'missed', 'inTime', 'late', 'byClinic', 'noShows')).toEqual([
      ['Unwell', 2, 1, 1, 0, 0],
      ['No-show', 1, 0, 0, 0, 1],
      ['No reason given', 1, 0, 0, 1, 0],
    ]);
    expect(await records('cancellations', { group: 'none' }, 'Client')).toEqual([['Ada Okafor']]);
    const { items } = await report('cancellations/records', { group: missed.groups[1].key });
    expect(items[0].cells.slice(0, 2)).toEqual([
      { value: march(2), link: { to: 'appointment', id: noShow.id } },
      { value: '09:00' },
    ]);
  });

  test('utilisation counts a class once, and no break, closed day or overtime', async () => {
    const week = await report('utilisation');
    expect(valuesOf(week.totals)).toEqual({
      utilisation: [39, 165, 420],
      booked: 165,
      working: 420,
      outside: 15,
    });
    expect(tableOf(week, 'utilisation', 'outside')).toEqual([
      ['Monday 09:00', [56, 30 + 15 + 60 + 30, 240], 0],
      ['Monday 10:00', [25, 15 + 15, 120], 0],
      ['Monday 11:00', [null, 0, 0], 15],
      ['Tuesday 09:00', [0, 0, 60], 0],
    ]);
    const people = await report('utilisation', { by: 'practitioner' });
    expect(tableOf(people, 'utilisation')).toEqual([
      ['Maya Lindqvist', [35, 105, 300]],
      ['Tomas Reyes', [50, 60, 120]],
    ]);
    // Neither had begun before their first appointment.
    expect(people.groups.map(({ before }) => before.working.value)).toEqual([240, 0]);
  });

  test('rebooking leaves out the last visit before a discharge', async () => {
    expect(await totals('rebooking')).toEqual({
      ...{ rebooked: [50, 2, 4], onTheDay: [25, 1, 4], notRebooked: 2 },
      daysBetween: [24.5, 7 + 42, 2],
    });
    expect(await records('rebooking', { figure: 'notRebooked' }, 'Client')).toEqual([
      ['Ben'],
      ['Ian Moved'],
    ]);
    const services = await report('rebooking', { by: 'service' });
    expect(tableOf(services, 'rebooked')).toEqual([
      ['Follow-up', [67, 2, 3]],
      ['Pilates', [0, 0, 1]],
    ]);
  });

  test('new clients by source, without one who was imported or seen before', async () => {
    const joined = await report('new-clients');
    expect(tableOf(joined, 'newClients', 'attended')).toEqual([
      ['GP', 2, [100, 2, 2]],
      ['A friend', 1, [0, 0, 1]],
      ['Not recorded', 1, [0, 0, 1]],
    ]);
    expect(valuesOf(joined.totals)).toMatchObject({ returned: [0, 0, 2], visits: [0.5, 2, 4] });
    expect(valuesOf(joined.before.totals)).toMatchObject({ newClients: 1, visits: [3, 3, 1] });
  });

  test('a client drops out after 28 days without a booking, a discharge or a recall', async () => {
    expect(await totals('drop-outs')).toEqual({
      droppedOut: 1,
      discharged: 1,
      rate: [50, 1, 2],
      visits: [1, 1, 1],
    });
    expect(await records('drop-outs', {}, 'Client', 'Ending')).toEqual([
      ['Ben', 'Dropped out'],
      ['Cai', 'Discharged'],
    ]);
    await jumpTo(site, '2027-03-28T12:00:00Z', diary.desk);
    expect(await totals('drop-outs')).toMatchObject({ droppedOut: 0, discharged: 1 });
  });

  test('every report can be split, listed and filtered in each way that it offers', async () => {
    const filters = { practitionerId: tomas.id, serviceId: diary.service.id, measure: 'PAIN' };
    const { items } = await diary.desk.get('reports');
    expect(items).toHaveLength(12);
    for (const { name, groupings, figures, filters: offered } of items) {
      const chosen = Object.fromEntries(offered.map((each) => [each, filters[each]]));
      for (const { name: by } of groupings) {
        const { groups } = await report(name, { by, step: 'week' });
        const { total } = await report(`${name}/records`, {
          by,
          step: 'week',
          group: groups[0]?.key,
        });
        const [lead] = groups.map((group) => group.figures[figures[0].name]);
        expect(total > 0 || !(lead?.whole || lead?.value), `${name} by ${by}`).toBe(true);
      }
      expect((await report(name, chosen)).name).toBe(name);
    }
  });
});

test('the diary’s days and hours are the clinic’s, also when its clocks change', async () => {
  site.setClock('2027-03-10T12:00:00Z');
  diary = await openDiary(site, { timeZone: 'America/New_York' });
  await diary.setHours('00:00', '06:00', [7]);
  await diary.book('2027-03-14T03:00:00-04:00');
  await diary.book('2027-03-14T23:45:00-04:00');
  await diary.book('2027-03-15T00:15:00-04:00');
  const sunday = { from: march(14), to: march(14) };
  expect(await totals('appointments', sunday)).toMatchObject({ booked: 2 });
  expect(tableOf(await report('utilisation', sunday), 'working', 'booked', 'outside')).toEqual([
    ['Sunday 00:00', 60, 0, 0],
    ['Sunday 01:00', 60, 0, 0],
    ['Sunday 03:00', 60, 30, 0],
    ['Sunday 04:00', 60, 0, 0],
    ['Sunday 05:00', 60, 0, 0],
    ['Sunday 23:00', 0, 0, 15],
  ]);
});

describe('a fortnight of home exercise and scores', () => {
  const programmes = [];

  beforeAll(async () => {
    site.setClock('2027-02-28T08:00:00Z');
    diary = await openDiary(site);
    const { desk } = diary;
    // Complaint, scores by day, visits, and the days exercised of a daily programme.
    const stories = {
      Ada: ['Left knee', { LEFS: { 1: 30, 4: 39, 10: 50 }, PAIN: { 1: 5, 10: 5 } }, [1, 4, 10], 9],
      Ben: ['Right knee', { PAIN: { 1: 6, 10: 5 } }, [1, 10], 3],
      Cai: ['Neck', { PAIN: { 1: 3, 8: 5 } }, [1, 8, 11]],
      Dee: ['Neck', { NDI: { 1: 40 }, PAIN: { 1: 7, 9: 5 } }, [9]],
      Eve: ['Neck', { PAIN: { 1: 7 } }, [1]],
    };
    const people = [];
    for (const [name, [complaint, scores, visits, exercised]] of Object.entries(stories)) {
      const { id: clientId } = await diary.addClient(name);
      const { id: caseId } = await desk.post(`clients/${clientId}/cases`, { complaint });
      for (const day of visits) {
        const start = at(`1${people.length}:00`, march(day));
        await diary.setStatus(await diary.book(start, { clientId, caseId }), 'COMPLETED');
      }
      // Only some are invited, and of the others nothing is due.
      const programme = await prescribe(desk, clientId, [{ sets: 1 }], {
        caseId,
        endsOn: march(10),
      });
      const portal = exercised && (await portalLogin(site, diary, clientId));
      people.push({ clientId, caseId, scores, exercised, programme, portal });
      programmes.push(programme);
    }

    site.setClock('2027-03-15T08:00:00Z');
    for (const { clientId, caseId, scores, exercised = 0, programme, portal } of people) {
      for (const [measure, readings] of Object.entries(scores)) {
        for (const [day, value] of Object.entries(readings))
          await desk.post(`clients/${clientId}/outcomes`, {
            caseId,
            measure,
            value,
            measuredOn: march(day),
          });
      }
      for (let day = 1; day <= exercised; day++)
        await portal.post('portal/logs', sessionOf(programme, { doneAt: at('18:00', march(day)) }));
    }
  }, 180_000);

  test('adherence is what the clients’ own pages show', async () => {
    const fortnight = await report('adherence', { step: 'week' });
    expect(valuesOf(fortnight.totals)).toEqual({
      adherence: [60, 12, 20],
      programmes: 2,
      keptUp: [50, 1, 2],
    });
    expect(tableOf(fortnight, 'adherence')).toEqual([
      ['1 Mar – 7 Mar 2027', [71, 10, 14]],
      ['8 Mar – 14 Mar 2027', [33, 2, 6]],
    ]);
    expect(tableOf(await report('adherence', { by: 'adherence' }), 'adherence')).toEqual([
      ['80% or more', [90, 9, 10]],
      ['Under 50%', [30, 3, 10]],
    ]);
    const days = [];
    for (const { id } of programmes)
      days.push(...(await diary.desk.get(`programmes/${id}/adherence`)).days);
    expect(totalsOf(days)).toEqual({ percent: 60, done: 12, due: 20 });
  });

  test('outcomes by complaint, on either side, judged by the questionnaire before pain', async () => {
    expect(
      tableOf(await report('outcomes'), 'improved', 'worse', 'visitsToImprove', 'visits'),
    ).toEqual([
      ['Knee', [50, 1, 2], [0, 0, 2], [2, 2, 1], [2.5, 5, 2]],
      ['Neck', [50, 1, 2], [50, 1, 2], [1, 1, 1], [1.5, 3, 2]],
    ]);
    expect(await totals('outcomes', { measure: 'PAIN' })).toMatchObject({ improved: [25, 1, 4] });
    expect(await totals('outcomes', { to: march(9) })).toMatchObject({ improved: [50, 1, 2] });
  });

  test('outcomes against adherence', async () => {
    expect(tableOf(await report('outcomes', { by: 'adherence' }), 'improved')).toEqual([
      ['80% or more', [100, 1, 1]],
      ['Under 50%', [0, 0, 1]],
      ['No sessions due', [50, 1, 2]],
    ]);
    const columns = ['Client', 'Measure', 'First', 'Latest', 'Adherence'];
    expect(await records('outcomes', { figure: 'visitsToImprove' }, ...columns)).toEqual([
      ['Ada', 'LEFS', 30, 50, 90],
      ['Dee', 'Pain', 7, 5, null],
    ]);
  });
});

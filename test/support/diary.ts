import { openClinic } from './clinic.ts';

/** A Monday in winter, when London's clock shows UTC. */
export const MONDAY = '2027-03-01';
/** A fortnight before any date that the diary's tests use. */
export const BEFORE = '2027-01-18T08:00:00Z';

/** HH:MM in UTC, as the API spells it. */
export const at = (time, date = MONDAY) => `${date}T${time}:00.000Z`;
export const starts = (items) => items.map(({ start }) => start);

/** A clinic with one client and one half-hour service, and short ways to work its diary. */
export async function openDiary(site, details = {}) {
  const clinic = await openClinic(site, details);
  const desk = clinic.practitioner;
  const addService = (fields = {}) =>
    desk.post('services', { name: 'Follow-up', durationMinutes: 30, price: 4500, ...fields });
  const addClient = (firstName, fields = {}) => desk.post('clients', { firstName, ...fields });
  const service = await addService();
  const client = await addClient('Ada', { lastName: 'Okafor' });
  const booking = (start, fields = {}) => ({
    clientId: client.id,
    practitionerId: desk.id,
    serviceId: service.id,
    start,
    ...fields,
  });

  return {
    ...{ ...clinic, desk, service, client, addService, addClient, booking },
    book: (start, fields = {}) => desk.post('appointments', booking(start, fields)),
    tryBook: (start, fields = {}) => desk.try.post('appointments', booking(start, fields)),
    preview: async (start, fields = {}) =>
      (await desk.get('appointments/preview', booking(start, fields))).occurrences,
    setStatus: ({ id }, status, fields = {}) =>
      desk.post(`appointments/${id}/status`, { status, ...fields }),
    list: async (query = {}) => (await desk.get('appointments', query)).items,
    sessions: async (from = MONDAY, query = {}) =>
      (await desk.get('calendar', { from, to: from, ...query })).sessions,
    slots: async (from = MONDAY, query = {}) =>
      (await desk.get('availability', { serviceId: service.id, from, to: from, ...query })).items,
    setHours: (start, end, weekdays = [1, 2, 3, 4, 5, 6, 7], { id } = desk) =>
      clinic.manager.put(`practitioners/${id}/hours`, {
        weekly: weekdays.map((weekday) => ({ weekday, start, end })),
      }),
  };
}

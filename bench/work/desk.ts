// What a front desk asks for all day. Each turn asks for something else.
import { addDays } from '../../src/shared/time.ts';
import { get, type Request } from '../http.ts';
import type { Clinic } from './clinic.ts';

export type Work = (clinic: Clinic, turn: number) => Request;

const SLOTS_A_DAY = 10;

export const nth = <Item>(items: Item[], turn: number): Item => items[turn % items.length]!;

export const day: Work = ({ today }, turn) => {
  const date = addDays(today, turn % 7);
  return get('calendar', { from: date, to: date });
};

export const week: Work = ({ today, practitionerIds }, turn) =>
  get('calendar', {
    from: addDays(today, -3),
    to: addDays(today, 3),
    practitionerIds: nth(practitionerIds, turn),
  });

/** In turn: the first letters of a last name, all of it, the whole name, and a phone number. */
export const search: Work = ({ clients }, turn) => {
  const { name, phone } = nth(clients, turn);
  const lastName = name.slice(name.indexOf(' ') + 1);
  const typed = nth([lastName.slice(0, 3), lastName, name, phone], turn);
  return get('clients', { search: typed, pageSize: 8 });
};

export const client: Work = ({ clients }, turn) => get(`clients/${nth(clients, turn).id}`);

/** The record, and the three lists that its page opens with. */
export function clientPage({ clients }: Clinic, turn: number): Request[] {
  const { id } = nth(clients, turn);
  const upcoming = { from: new Date().toISOString(), status: 'BOOKED,CONFIRMED,ARRIVED' };
  return [
    get(`clients/${id}`),
    get('appointments', { clientId: id, ...upcoming, pageSize: 3 }),
    get(`clients/${id}/cases`),
    get(`clients/${id}/timeline`, { pageSize: 30 }),
  ];
}

/** Each turn has a slot of its own, in the empty part of the diary. */
export const booking: Work = ({ clients, practitionerIds, serviceId, emptyFrom }, turn) => {
  const slot = Math.floor(turn / practitionerIds.length);
  const date = addDays(emptyFrom, Math.floor(slot / SLOTS_A_DAY));
  const start = Date.parse(`${date}T08:00Z`) + (slot % SLOTS_A_DAY) * 45 * 60_000;
  return {
    path: 'appointments',
    body: {
      clientId: nth(clients, turn).id,
      practitionerId: nth(practitionerIds, turn),
      serviceId,
      start: new Date(start).toISOString(),
    },
  };
};

export const me: Work = () => get('auth/me');

export const freeSlots: Work = ({ today, serviceId }) =>
  get('availability', { serviceId, from: today, to: addDays(today, 30) });

/** The work that has a floor. */
export const DESK = { day, week, search, client, booking, me };
export type DeskWork = keyof typeof DESK;
export const DESK_WORK = Object.keys(DESK) as DeskWork[];

export const DESK_LABELS: Record<DeskWork, string> = {
  day: 'A day for all practitioners',
  week: 'A week for one',
  search: 'Client search',
  client: 'A client’s record',
  booking: 'A booking',
  me: '`auth/me`',
};

import type { Me, Tokens } from '../../src/shared/contract/auth.ts';
import type { Session } from '../../src/shared/contract/calendar.ts';
import { addDays } from '../../src/shared/time.ts';
import { PASSWORD } from '../../test/support/clinic.ts';
import { dataOf, get, sender, type Send } from '../http.ts';
import { clinicToday } from '../seed/seed.ts';

export interface User {
  send: Send;
  tokens: Tokens;
}

/** A seeded clinic, with a practitioner signed in, and what requests to it are made from. */
export interface Clinic extends User {
  me: Me;
  today: string;
  practitionerIds: string[];
  /** Those who have an appointment in the week ahead. */
  clients: { id: string; name: string; phone: string }[];
  /** It takes 45 minutes with its buffer. */
  serviceId: string;
  /** Nothing is booked from this day on. */
  emptyFrom: string;
}

export async function signIn(url: string, name: string): Promise<User> {
  const body = { email: `${name}@bench.test`, password: PASSWORD };
  const tokens = await dataOf<Tokens>(sender(url), { path: 'auth/login', body });
  return { send: sender(url, tokens.accessToken), tokens };
}

export async function enterClinic(url: string, practitioner = 'practitioner1'): Promise<Clinic> {
  const user = await signIn(url, practitioner);
  const today = clinicToday();
  const week = get('calendar', { from: today, to: addDays(today, 6) });
  const { sessions } = await dataOf<{ sessions: Session[] }>(user.send, week);
  const latest = get('appointments', { from: `${today}T00:00Z`, descending: 'true', pageSize: 1 });
  const { items } = await dataOf<{ items: { start: string }[] }>(user.send, latest);
  return {
    ...user,
    me: await dataOf<Me>(user.send, get('auth/me')),
    today,
    practitionerIds: [...new Set(sessions.map(({ practitionerId }) => practitionerId))].sort(),
    clients: sessions
      .flatMap(({ attendees }) => attendees)
      .map((each) => ({ id: each.clientId, name: each.clientName, phone: each.clientPhone! })),
    serviceId: sessions.find(({ serviceName }) => serviceName === 'Follow-up')!.serviceId,
    emptyFrom: addDays(items[0]!.start.slice(0, 10), 1),
  };
}

/** The owner also treats clients, and a login opens in whichever role was used last. */
export async function signInAsManager(url: string): Promise<User> {
  const { send } = await signIn(url, 'owner');
  const { memberships } = await dataOf<Me>(send, get('auth/me'));
  const body = { membershipId: memberships.find(({ role }) => role !== 'PRACTITIONER')!.id };
  const tokens = await dataOf<Tokens>(send, { path: 'auth/switch', body });
  return { send: sender(url, tokens.accessToken), tokens };
}

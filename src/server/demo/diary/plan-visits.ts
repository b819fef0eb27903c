import { randomUUID } from 'node:crypto';
import type { Client } from '../../../shared/contract/clients.ts';
import { offers, type Service } from '../../../shared/contract/services.ts';
import type { AppointmentRecord } from '../../features/diary/index.ts';
import type { DemoClinic } from '../demo-clinic.ts';
import { seededChance } from '../chance.ts';
import type { Opening, Week } from './openings.ts';
import { outcome } from './outcome.ts';
import type { DemoServices } from './services.ts';

const CLASSES = [
  { service: 'pilates', teacher: 'Amara', pattern: 'Mon 17:00' },
  { service: 'pilates', teacher: 'Maya', pattern: 'Fri 11:30' },
  { service: 'knee', teacher: 'Tomas', pattern: 'Wed 15:00' },
] as const;
const WEEKS_IN_A_TERM = 8;
const NOTES = [
  'Bringing scan results',
  'Needs the ground floor',
  'Review the home exercises',
  'Wants a letter for work',
  'May be five minutes late',
];

/** Most come round again and again. Once each has been, every seventh course is a newcomer's. */
function clientsInTurn(clients: Client[]): () => Client {
  const regulars = clients.slice(0, Math.round(clients.length * 0.75));
  const newcomers = clients.slice(regulars.length);
  let turn = 0;
  let courses = 0;
  return () => {
    const newcomer = ++courses > regulars.length && courses % 7 === 0 && newcomers.shift();
    return newcomer || regulars[turn++ % regulars.length]!;
  };
}

/** For each week, its classes and the visits of clients' courses of treatment. */
export function planVisits(
  demo: DemoClinic,
  services: DemoServices,
  weeks: Week[],
  currentWeek: number,
  now: number,
): AppointmentRecord[][] {
  const chance = seededChance(11);
  const records = weeks.map((): AppointmentRecord[] => []);
  const seen = new Set<string>();

  function record(
    week: number,
    opening: Opening,
    client: Client,
    service: Service,
    fields: Partial<AppointmentRecord>,
  ): void {
    const { practitionerId, start, date } = opening;
    seen.add(`${client.id} ${date}`);
    records[week]!.push({
      ...{ practitionerId, start, clientId: client.id, serviceId: service.id },
      ...outcome(chance, start, service.durationMinutes, now),
      ...fields,
    });
  }

  function planClass(
    { service, teacher, pattern }: (typeof CLASSES)[number],
    members: Client[],
  ): void {
    const { id } = demo.practitioners.find(({ firstName }) => firstName === teacher)!;
    const roomId = demo.rooms.at(-1)!.id;
    let term = new Map<Client, string>();
    for (const [index, week] of weeks.entries()) {
      if (index % WEEKS_IN_A_TERM === 0) {
        const places = services[service].capacity - chance.between(0, 1);
        term = new Map(Array.from({ length: places }, () => [chance.pick(members), randomUUID()]));
      }
      const opening = week.openings.find(
        (each) => each.practitionerId === id && each.pattern === pattern,
      );
      if (!opening || !week.take(opening, 60)) continue;
      for (const [client, seriesId] of term)
        record(index, opening, client, services[service], { roomId, seriesId });
    }
  }

  /** An assessment, then visits a week or two apart: at a standing time, or wherever there is room. */
  function planCourse(
    client: Client,
    practitionerId: string,
    roomId: string,
    firstWeek: number,
  ): void {
    const { assessment, pelvic, followUp, video, massage } = services;
    const seriesId = chance.happens(0.35) ? randomUUID() : undefined;
    let standing: string | undefined;
    let index = firstWeek;
    for (
      let visit = 0, visits = chance.between(3, 8);
      visit < visits && index < weeks.length;
      visit++
    ) {
      const first = offers(pelvic, practitionerId) && client.sex === 'FEMALE' ? pelvic : assessment;
      const other = offers(massage, practitionerId) ? massage : video;
      const service =
        visit === 0
          ? first
          : !seriesId && chance.happens(0.22)
            ? chance.pick([video, other])
            : followUp;
      const opening =
        index >= 0 && findOpening(weeks[index]!, client, practitionerId, service, standing);
      if (opening) {
        if (seriesId && visit > 0) standing = opening.pattern;
        record(index, opening, client, service, {
          roomId: service.mode === 'VIDEO' ? null : roomId,
          seriesId: standing && seriesId,
          note: chance.happens(0.05) ? chance.pick(NOTES) : null,
        });
      }
      index += seriesId ? 1 : chance.between(1, 2);
      // Only a series is booked far ahead.
      if (!seriesId && index > currentWeek + 1 && chance.happens(0.6)) return;
    }
  }

  function findOpening(
    week: Week,
    client: Client,
    practitionerId: string,
    service: Service,
    standing?: string,
  ): Opening | undefined {
    const fitting = week.openings.filter(
      (each) =>
        each.practitionerId === practitionerId &&
        each.pattern === (standing ?? each.pattern) &&
        !seen.has(`${client.id} ${each.date}`),
    );
    const tries = fitting.length > 0 ? Array.from({ length: 12 }, () => chance.pick(fitting)) : [];
    return tries.find((opening) =>
      week.take(opening, service.durationMinutes + service.bufferAfterMinutes),
    );
  }

  for (const [index, each] of CLASSES.entries())
    planClass(each, demo.clients.slice(index * 20, index * 20 + 20));

  const nextClient = clientsInTurn(demo.clients);
  // Some courses began before the diary does, and fewer new clients have yet booked the weeks ahead.
  for (let week = -6; week < weeks.length; week++) {
    for (const [index, { id, weekly = [] }] of demo.practitioners.entries()) {
      const newClients = Math.round((weekly.length * 0.8) / Math.max(1, week - currentWeek));
      for (let count = 0; count < newClients; count++) {
        planCourse(nextClient(), id, demo.rooms[index]!.id, week);
      }
    }
  }
  return records;
}

import ical from 'ical-generator';
import { sql } from 'kysely';
import { notFound } from '../../../../shared/errors.ts';
import { enterClinic, inTransaction, type ClinicContext } from '../../../platform/context.ts';
import { Download } from '../../../platform/http/download.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { hashToken } from '../../../platform/secrets.ts';
import { DAY } from '../rules/spans.ts';
import { sessionOverlaps } from '../store/fragments.ts';

const DAYS_BACK = 30;
const DAYS_AHEAD = 365;
const REFRESH_SECONDS = 15 * 60;

export function downloadFeed(visit: Visit, { token }: { token: string }): Promise<Download> {
  const tokenHash = hashToken(token);
  return inTransaction(visit, async (global) => {
    const { clinicId } = await global.db
      .selectNoFrom(sql<string | null>`clinic_with_feed(${tokenHash})`.as('clinicId'))
      .executeTakeFirstOrThrow();
    if (!clinicId) throw notFound('calendar feed');

    const ctx = await enterClinic(global, clinicId, null);
    const { practitionerId } = await ctx.db
      .selectFrom('calendarFeeds')
      .innerJoin('memberships', 'memberships.id', 'calendarFeeds.practitionerId')
      .select('practitionerId')
      .where('tokenHash', '=', tokenHash)
      .where('active', '=', true)
      .where('approvalStatus', '=', 'APPROVED')
      .executeTakeFirstOrThrow(() => notFound('calendar feed'));
    return new Download('diary.ics', await diaryAsCalendar(ctx, practitionerId));
  });
}

/** It reads no client and no note, so neither can reach the company that keeps the calendar. */
async function diaryAsCalendar(ctx: ClinicContext, practitionerId: string): Promise<string> {
  const now = ctx.now.epochMilliseconds;
  const sessions = await ctx.db
    .selectFrom('sessions')
    .innerJoin('services', 'services.id', 'sessions.serviceId')
    .leftJoin('rooms', 'rooms.id', 'sessions.roomId')
    .select([
      'sessions.id',
      'start',
      'end',
      'sessions.mode',
      'sessions.version',
      'services.name as service',
      'rooms.name as room',
    ])
    .where('practitionerId', '=', practitionerId)
    .where('live', '=', true)
    .where(sessionOverlaps({ start: now - DAYS_BACK * DAY, end: now + DAYS_AHEAD * DAY }))
    .orderBy('start')
    .execute();

  return ical({
    name: oneLine(ctx.clinic.name),
    prodId: { company: 'Kinehub', product: 'Diary' },
    ttl: REFRESH_SECONDS,
    events: sessions.map(({ id, start, end, mode, version, service, room }) => ({
      ...{ id, start, end },
      sequence: version - 1,
      stamp: new Date(now),
      summary: oneLine(mode === 'VIDEO' ? `${service} (video)` : service),
      location: room && oneLine(room),
    })),
  }).toString();
}

/** The library does not escape a calendar's name, where a line break would start a new property. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

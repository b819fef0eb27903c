import { dayAfter } from '../../../shared/adherence/days.ts';
import type { Week } from '../../../shared/contract/dashboard.ts';
import { groupBy } from '../../../shared/group-by.ts';
import { workingMinutes } from '../../../shared/working-time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { memberName } from '../../platform/database/member-name.ts';
import {
  ClinicClock,
  closedFor,
  epochMs,
  loadRota,
  overlaps,
  sessionOverlaps,
  timeOffOf,
  workingSpans,
} from '../diary/index.ts';

export async function readWeek(ctx: ClinicContext, { from }: { from: string }): Promise<Week> {
  const clock = new ClinicClock(ctx.clinic.timeZone);
  const to = dayAfter(from, 6);
  const [dates, span] = [clock.dates(from, to), clock.span(from, to)];
  const team = await ctx.db
    .selectFrom('memberships')
    .select(['id', 'colour', memberName<string>('memberships.id').as('name')])
    .where((eb) => eb.and({ role: 'PRACTITIONER', active: true, approvalStatus: 'APPROVED' }))
    .execute();
  const ids = team.map(({ id }) => id);
  const rota = await loadRota(ctx, clock, ids, span);
  const sessions = await ctx.db
    .selectFrom('sessions')
    .select(['practitionerId', epochMs('start').as('start'), epochMs('end').as('end')])
    .where('live', '=', true)
    .where(sessionOverlaps(span))
    .execute();
  const sessionsOf = groupBy(sessions, ({ practitionerId }) => practitionerId);

  const daysOf = (id: string): Week['practitioners'][number]['days'] =>
    dates.map((date) => {
      const hours = workingSpans(rota, id, [date]);
      const held = sessionsOf.get(id)?.filter((session) => overlaps(session, clock.day(date)));
      const { working, booked } = workingMinutes(hours, timeOffOf(rota, id), held ?? []);
      const isAway = hours.length > 0 && working === 0;
      return { workingMinutes: Math.round(working), bookedMinutes: Math.round(booked), isAway };
    });

  return {
    dates: dates.map((date) => ({ date, closedFor: closedFor(rota, date) ?? null })),
    practitioners: team
      .sort((a, b) => a.name.localeCompare(b.name, ctx.clinic.locale))
      .map((member) => ({ ...member, days: daysOf(member.id) })),
  };
}

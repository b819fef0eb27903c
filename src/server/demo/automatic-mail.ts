import { Temporal } from 'temporal-polyfill';
import { addDays, wallClockInstant } from '../../shared/time.ts';
import {
  followUp,
  noteChanges,
  readSender,
  sendNews,
  sendReminders,
  updateAutomaticMail,
} from '../features/automatic-mail/index.ts';
import type { ClinicContext } from '../platform/context.ts';
import type { DemoClinic } from './demo-clinic.ts';
import { settleMail } from './email/settle-mail.ts';

const CONFIRMATION = `Hello {{client.firstName}},

You are booked:

{{appointment.details}}

Please wear or bring clothes that you can move in. If the time does not suit, ring us on {{clinic.phone}}.`;

const FOLLOW_UPS = ['MISSED_EXERCISES', 'RECALL', 'OVERDUE_INVOICE'] as const;

/** Replays the last few days of the scheduled jobs, which leaves nothing due when the demo starts. */
export async function addDemoAutomaticMail(ctx: ClinicContext, demo: DemoClinic): Promise<void> {
  const then = (now: Temporal.Instant): ClinicContext => ({ ...ctx, actorId: null, now });
  const setUp = { ...ctx, now: ctx.now.subtract({ hours: 30 * 24 }) };
  await updateAutomaticMail(setUp, { id: 'CONFIRMATION', body: CONFIRMATION });
  for (const id of FOLLOW_UPS) await updateAutomaticMail(setUp, { id, enabled: true });
  const sender = await readSender(ctx);

  // Building the demo changed many appointments, which is no news to anyone.
  await ctx.db.deleteFrom('appointmentNotices').where('dueAt', 'is not', null).execute();
  for (const { id, createdAt } of await latestBookings(ctx)) {
    const bookedAt = Temporal.Instant.from(createdAt);
    await noteChanges(then(bookedAt), [id]);
    await sendNews(then(bookedAt.add({ minutes: 5 })), sender);
  }

  const past = (daysAgo: number[], times: string[]): ClinicContext[] =>
    daysAgo
      .flatMap((days) =>
        times.map((time) =>
          wallClockInstant(addDays(demo.today, -days), time, ctx.clinic.timeZone),
        ),
      )
      .filter((moment) => Temporal.Instant.compare(moment, ctx.now) < 0)
      .concat(ctx.now)
      .map(then);
  for (const run of past([2, 1, 0], ['09:00', '11:00', '13:00', '15:00', '17:00', '20:00']))
    await sendReminders(run, sender);
  for (const run of past([6, 3, 1, 0], ['08:41'])) {
    for (const kind of ['PROGRAMME', ...FOLLOW_UPS] as const) await followUp(kind)(run, sender);
  }
  await settleMail(ctx);
}

function latestBookings({ db, now }: ClinicContext): Promise<{ id: string; createdAt: string }[]> {
  return db
    .selectFrom('appointments')
    .innerJoin('sessions', 'sessions.id', 'appointments.sessionId')
    .select(['appointments.id', 'createdAt'])
    .where('status', 'in', ['BOOKED', 'CONFIRMED'])
    .where('seriesId', 'is', null)
    .where('start', '>', now.toString())
    .where('createdAt', '<', now.subtract({ hours: 1 }).toString())
    .orderBy('createdAt', 'desc')
    .limit(15)
    .execute();
}

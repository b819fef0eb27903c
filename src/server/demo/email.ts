import { addDays, wallClockInstant } from '../../shared/time.ts';
import { createMailTemplate, writeToClient, writeToGroup } from '../features/email/index.ts';
import type { ClinicContext } from '../platform/context.ts';
import type { DemoClinic } from './demo-clinic.ts';
import { settleMail } from './email/settle-mail.ts';
import { PARKING, RUNNERS_EVENING, TEMPLATES } from './email/wording.ts';

export async function addDemoEmail(ctx: ClinicContext, demo: DemoClinic): Promise<void> {
  const writer = (nth: number, daysAgo: number, time: string): ClinicContext => ({
    ...ctx,
    actorId: demo.practitioners[nth % demo.practitioners.length]!.id,
    now: wallClockInstant(addDays(demo.today, -daysAgo), time, ctx.clinic.timeZone),
  });
  for (const template of Object.values(TEMPLATES)) await createMailTemplate(ctx, template);

  const group = { uploadIds: [], noFutureAppointment: false };
  await writeToGroup(writer(0, 24, '12:40'), {
    ...group,
    ...PARKING,
    seenSince: addDays(demo.today, -70),
  });
  await writeToGroup(writer(1, 9, '13:10'), { ...group, ...RUNNERS_EVENING });

  const reachable = await ctx.db
    .selectFrom('clients')
    .select('id')
    .where((eb) => eb.and({ deceased: false, archived: false }))
    .where('email', 'is not', null)
    .orderBy('sortName')
    .execute();
  for (const [nth, { id }] of reachable
    .filter((_, index) => index % 17 === 3)
    .slice(0, 9)
    .entries()) {
    const { subject, body } = nth % 3 === 1 ? TEMPLATES.insurer : TEMPLATES.followUp;
    const then = writer(nth, 1 + nth * 2, `${10 + (nth % 7)}:${10 + nth * 5}`);
    await writeToClient(then, { clientId: id, subject, body, uploadIds: [] });
  }

  await bounceLatest(ctx);
  await settleMail(ctx);
}

/** A mailbox that has been closed. */
async function bounceLatest({ db }: ClinicContext): Promise<void> {
  const written = db.selectFrom('mails').select('id').where('kind', '=', 'WRITTEN');
  await db
    .updateTable('mails')
    .set({
      state: 'FAILED',
      tries: 1,
      nextTryAt: null,
      reason: 'The mail server answered: 550 5.1.1 No such mailbox',
    })
    .where('id', '=', written.orderBy('createdAt', 'desc').limit(1))
    .execute();
}

import type { Appointment } from '../../../shared/contract/diary.ts';
import { formatFor } from '../../../shared/format.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { sendMail } from '../../platform/mail/send-mail.ts';
import { readLetterhead } from '../clinic/index.ts';

export async function mailConfirmation(
  ctx: ClinicContext,
  { clientId, start, serviceName, practitionerName, mode }: Appointment,
  to: string,
): Promise<void> {
  const { name, address, phone, email } = await readLetterhead(ctx);
  const access = await ctx.db
    .selectFrom('portalAccess')
    .innerJoin('portalLogins', 'portalLogins.id', 'loginId')
    .select('loginId')
    .where((eb) => eb.and({ clientId, email: to, withdrawn: false }))
    .executeTakeFirst();
  const when = formatFor(ctx.clinic).dateTime(start);
  const contact = phone ? `ring us on ${phone}` : 'contact us';
  const toChange = access
    ? `To move or cancel it, ${contact}, or sign in with this e-mail address at
${ctx.config.publicUrl}/portal/appointments?clinic=${ctx.clinic.id}`
    : `To move or cancel it, ${contact}.`;

  await sendMail(ctx, {
    to,
    replyTo: email ?? undefined,
    subject: `You are booked at ${name} for ${when}`,
    text: `Your appointment is booked.

${serviceName} with ${practitionerName}
${when} (${ctx.clinic.timeZone.replaceAll('_', ' ')} time)
${mode === 'VIDEO' ? 'By video' : (address ?? name)}

${toChange}

${name}
`,
  });
}

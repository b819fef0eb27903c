import type { Member } from '../../../shared/contract/team.ts';
import { fullName, ROLE_NAMES } from '../../../shared/names.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { sendMail } from '../../platform/mail/send-mail.ts';
import { readMember } from './read-member.ts';
import { activeManagers } from './managers.ts';

/** Tells each manager that someone has signed up with the join code. */
export async function tellManagers(ctx: ClinicContext, id: string): Promise<void> {
  const member = await readMember(ctx, { id });
  const list = member.role === 'STAFF' ? 'staff' : 'practitioners';
  for (const { email } of await activeManagers(ctx)) {
    await sendMail(ctx, {
      to: email,
      subject: `Someone asks to join ${ctx.clinic.name}`,
      text: `${fullName(member)} (${member.email}) signed up with your join code, as ${ROLE_NAMES[member.role]}.

They see nothing of the clinic until you approve them:
${ctx.config.publicUrl}/team-management/${list}
`,
    });
  }
}

export function tellOfDecision(ctx: ClinicContext, member: Member): Promise<void> {
  const { name } = ctx.clinic;
  const words =
    member.approvalStatus === 'APPROVED'
      ? {
          subject: `You can now work at ${name}`,
          text: `The manager of ${name} has approved you as ${ROLE_NAMES[member.role]}.\n\nLog in: ${ctx.config.publicUrl}/login\n`,
        }
      : {
          subject: `Your request to join ${name}`,
          text: `The manager of ${name} has rejected your request to join. If that is a mistake, ask them: they can still approve it.\n`,
        };
  return sendMail(ctx, { to: member.email, ...words });
}

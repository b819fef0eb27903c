import type { Insertable } from 'kysely';
import type { MailKind } from '../../../../shared/mail-kinds.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Mails } from '../../../platform/database/tables.ts';
import { wakeDelivery } from '../delivery/deliver-due.ts';
import { giveUpTime } from '../delivery/waits.ts';
import type { ClientMail, MailContent, Recipient } from './client-mail.ts';

interface Addressed {
  /** Of its row in the log. */
  id: string;
  mail: ClientMail;
  recipient: Recipient;
}

const ROWS_PER_STATEMENT = 500;
const TYPED_BY_THE_TEAM: MailKind[] = ['WRITTEN', 'GROUP'];

export async function queueMails(
  ctx: ClinicContext,
  addressed: Addressed[],
  groupId?: string,
): Promise<void> {
  if (addressed.length === 0) return;
  for (let from = 0; from < addressed.length; from += ROWS_PER_STATEMENT) {
    const batch = addressed.slice(from, from + ROWS_PER_STATEMENT);
    const rows = batch.map((one) => ({ ...logEntry(ctx, one), id: one.id, groupId }));
    const contents = await Promise.all(
      batch.map(async ({ id, mail }) => ({
        mailId: id,
        sealed: await ctx.secrets.seal(contentOf(mail)),
      })),
    );
    await ctx.db.insertInto('mails').values(rows).execute();
    await ctx.db.insertInto('mailContents').values(contents).execute();
  }
  await wakeDelivery(ctx, groupId ? 'group' : 'single');
  await ctx.announce(['email']);
}

function contentOf({
  subject,
  body,
  buttons,
  attachments,
  calendar,
  sms,
}: ClientMail): MailContent {
  return { subject: oneLine(subject), body, buttons, attachments, calendar, sms };
}

function logEntry(ctx: ClinicContext, { mail, recipient }: Addressed): Insertable<Mails> {
  const isText = recipient.channel === 'SMS';
  const { buttons = [], attachments = [] } = isText ? {} : mail;
  const logged = (text: string): string =>
    TYPED_BY_THE_TEAM.includes(mail.kind) ? text : withoutLinks(text, ctx.config.publicUrl);
  return {
    clientId: mail.clientId,
    appointmentId: mail.appointmentId ?? null,
    kind: mail.kind,
    channel: recipient.channel,
    recipient: recipient.address,
    recipientClientId: recipient.ownerId,
    subject: logged(oneLine(mail.subject)),
    body: logged(isText ? mail.sms! : mail.body),
    buttonLabels: buttons.map(({ label }) => label),
    fileNames: attachments.map(({ fileName }) => fileName),
    nextTryAt: ctx.now.toString(),
    givesUpAt: giveUpTime(ctx.now),
    uselessAfter: mail.uselessAfter?.toString() ?? null,
    sentBy: ctx.actorId,
    createdAt: ctx.now.toString(),
  };
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Whoever reads the log must not be able to act as the client. */
function withoutLinks(text: string, publicUrl: string): string {
  return text.replace(/https?:\/\/\S+/g, (link) =>
    link.includes(`${publicUrl}/`) ? '[link]' : link,
  );
}

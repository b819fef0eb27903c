import { buffer } from 'node:stream/consumers';
import { DeliveryError } from '../../../platform/mail/delivery-error.ts';
import type { Attachment } from '../../../platform/mail/mailer.ts';
import { sendSms } from '../../../platform/mail/send-sms.ts';
import type { Platform } from '../../../platform/platform.ts';
import { isMissingFile } from '../../../platform/storage.ts';
import type { MailContent, StoredAttachment } from '../sending/client-mail.ts';
import type { Claimed } from './claim-next.ts';
import { clinicMail } from './clinic-mail.ts';

/** Gives a mail to the mail server or the SMS service. Resolves to a remark for the log, if any. */
export async function handOver(platform: Platform, mail: Claimed): Promise<string | null> {
  const { config, secrets, mailer } = platform;
  const content = await secrets.unseal<MailContent>(mail.sealed);
  if (mail.channel === 'SMS') {
    if (!config.sms) throw new DeliveryError('refused', 'SMS is no longer set up.');
    await sendSms(config.sms, { to: mail.recipient, text: content.sms! });
    return null;
  }

  const { letterhead, unsubscribe } = mail;
  const answer = await mailer({
    id: mail.id,
    to: mail.recipient,
    ...clinicMail(content, { ...letterhead, unsubscribeLink: unsubscribe?.page }),
    attachments: await Promise.all((content.attachments ?? []).map((file) => load(platform, file))),
    calendar: content.calendar,
    unsubscribeUrl: unsubscribe?.oneClick,
  });
  return answer === null
    ? 'No mail server is set, so it was only saved in the outbox folder.'
    : null;
}

async function load(
  { storage }: Platform,
  file: Attachment | StoredAttachment,
): Promise<Attachment> {
  if ('base64' in file) return file;
  try {
    const content = await buffer(await storage.read(file.key));
    return { fileName: file.fileName, base64: content.toString('base64') };
  } catch (error) {
    if (!isMissingFile(error)) throw error;
    throw new DeliveryError('refused', 'An attachment is no longer stored. Write the mail again.');
  }
}

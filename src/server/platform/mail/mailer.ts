import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { Config } from '../config.ts';
import { tell } from '../log.ts';
import { outageOf } from '../outage.ts';
import { DeliveryError } from './delivery-error.ts';
import { fromSmtp } from './smtp-error.ts';

export interface Attachment {
  fileName: string;
  base64: string;
}

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html?: string;
  /** Shown as the sender. The address stays the installation's, which its domain vouches for. */
  fromName?: string;
  replyTo?: string;
  attachments?: Attachment[];
  /** An iCalendar text, and the METHOD that it states. */
  calendar?: { method: 'PUBLISH' | 'REQUEST' | 'CANCEL'; content: string };
  /** The address that a mail program posts to, as in RFC 8058. */
  unsubscribeUrl?: string;
  /** The same for each try, so that a mail that was sent twice is shown once. */
  id?: string;
}

/** Resolves to the mail server's answer, or null without a server. Throws a `DeliveryError`. */
export type Mailer = (mail: Mail) => Promise<string | null>;

function messageOf(mail: Mail, mailFrom: string): SendMailOptions {
  const { to, subject, text, html, fromName, replyTo, calendar, unsubscribeUrl, id } = mail;
  const sender = /<([^<>]+)>/.exec(mailFrom)?.[1] ?? mailFrom.trim();
  return {
    subject,
    text,
    html,
    from: fromName ? { name: fromName.replace(/\s+/g, ' '), address: sender } : mailFrom,
    // An address object is taken as one recipient; a string would be parsed as a list.
    to: { name: '', address: to },
    replyTo: replyTo && { name: '', address: replyTo },
    messageId: id && `<${id}@${sender.split('@').at(-1)}>`,
    attachments: mail.attachments?.map(({ fileName, base64 }) => ({
      filename: fileName,
      content: Buffer.from(base64, 'base64'),
    })),
    icalEvent: calendar && { ...calendar, filename: 'appointment.ics' },
    headers: unsubscribeUrl
      ? {
          // Unfolded, since some mail services do not follow an address on a line of its own.
          'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }
      : {},
  };
}

export function createMailer({ smtpUrl, mailFrom, dataDir, logLevel }: Config): Mailer {
  if (smtpUrl) {
    const timeouts = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 30_000 };
    const smtp = createTransport({ url: smtpUrl, ...timeouts });
    return async (mail) => {
      try {
        return (await smtp.sendMail(messageOf(mail, mailFrom))).response ?? '';
      } catch (error) {
        throw fromSmtp(error);
      }
    };
  }

  const outbox = join(dataDir, 'outbox');
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return async (mail) => {
    const composed = await composer.sendMail(messageOf(mail, mailFrom));
    const path = join(outbox, `${Date.now()}-${randomUUID().slice(0, 8)}`);
    try {
      await mkdir(outbox, { recursive: true, mode: 0o700 });
      await writeFile(path, composed.message, { mode: 0o600 });
      await rename(path, `${path}.eml`);
    } catch (cause) {
      await rm(path, { force: true }).catch(() => undefined);
      const why =
        outageOf(cause) === 'disk'
          ? 'the server’s disk is full'
          : (cause as NodeJS.ErrnoException).code;
      throw new DeliveryError('unavailable', `The outbox folder takes no mail: ${why}.`, { cause });
    }
    if (logLevel !== 'silent') tell(`No mail server is set, so a mail was saved as ${path}.eml`);
    return null;
  };
}

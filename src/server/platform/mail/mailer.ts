import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { Config } from '../config.ts';
import { tell } from '../log.ts';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  replyTo?: string;
  attachments?: { fileName: string; base64: string }[];
}

export type Mailer = (mail: Mail) => Promise<void>;

export function createMailer({ smtpUrl, mailFrom, dataDir, logLevel }: Config): Mailer {
  // An address object is taken as one recipient; a string would be parsed as a list.
  const message = ({ to, replyTo, attachments, ...content }: Mail) => ({
    ...content,
    from: mailFrom,
    to: { name: '', address: to },
    replyTo: replyTo && { name: '', address: replyTo },
    attachments: attachments?.map(({ fileName, base64 }) => ({
      filename: fileName,
      content: Buffer.from(base64, 'base64'),
    })),
  });

  if (smtpUrl) {
    const timeouts = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 30_000 };
    const smtp = createTransport({ url: smtpUrl, ...timeouts });
    return async (mail) => void (await smtp.sendMail(message(mail)));
  }

  const outbox = join(dataDir, 'outbox');
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return async (mail) => {
    const composed = await composer.sendMail(message(mail));
    const path = join(outbox, `${Date.now()}-${randomUUID().slice(0, 8)}`);
    await mkdir(outbox, { recursive: true, mode: 0o700 });
    await writeFile(path, composed.message, { mode: 0o600 });
    await rename(path, `${path}.eml`);
    if (logLevel !== 'silent') tell(`No mail server is set, so a mail was saved as ${path}.eml`);
  };
}

import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, vi } from 'vitest';
import { freePort } from './free-port.ts';

/**
 * A real mail server on loopback. Call it before `useServer({ settings: smtp.settings })`.
 * Each mail is parsed, and also has `recipients` (the envelope's) and `raw`.
 */
export function useSmtp() {
  let server;
  let port;
  let site;
  const taken = new Set();

  const smtp = {
    settings: { SMTP_URL: '' },
    received: [],
    /** By address: the code that a recipient is turned away with, such as 550 or 451. */
    refusals: new Map(),
    /** If set, each mail is accepted only once what this returns for it has resolved. */
    hold: undefined,
    /** Saves each mail in this server's outbox too, where `openClinic` looks for its codes. */
    copyTo: (chosen) => void (site = chosen),
    mailTo: (address) => smtp.received.filter(({ recipients }) => recipients.includes(address)),

    /** Waits for the first mail to an address that no earlier call has returned. */
    async nextMail(address, subjectPattern = /^/) {
      const isNext = (mail) => !taken.has(mail) && subjectPattern.test(mail.subject);
      const mail = await vi.waitUntil(() => smtp.mailTo(address).find(isNext), {
        timeout: 50_000,
        interval: 20,
      });
      taken.add(mail);
      return mail;
    },

    async start() {
      if (server) return;
      server = new SMTPServer({
        authOptional: true,
        disabledCommands: ['STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 100,
        onRcptTo({ address }, _session, done) {
          const responseCode = smtp.refusals.get(address);
          done(
            responseCode &&
              Object.assign(new Error(`Mailbox unavailable: ${address}`), { responseCode }),
          );
        },
        onData(stream, { envelope }, done) {
          const recipients = envelope.rcptTo.map(({ address }) => address);
          accept(stream, recipients).then(() => done(), done);
        },
      });
      // A sender that hangs up is no failure of a test.
      server.on('error', () => undefined);
      await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
    },

    async stop() {
      const stopping = server;
      server = undefined;
      if (stopping) await new Promise((resolve) => stopping.close(resolve));
    },
  };

  async function accept(stream, recipients) {
    const raw = Buffer.concat(await stream.toArray());
    const mail = { ...(await PostalMime.parse(raw)), recipients, raw: raw.toString() };
    await smtp.hold?.(mail);
    const count = smtp.received.push(mail);
    if (!site) return;
    const folder = join(site.dataDir, 'outbox');
    const path = join(folder, `${Date.now()}-${String(count).padStart(6, '0')}`);
    await mkdir(folder, { recursive: true });
    await writeFile(path, raw);
    await rename(path, `${path}.eml`);
  }

  beforeAll(async () => {
    port = await freePort();
    smtp.settings.SMTP_URL = `smtp://127.0.0.1:${port}`;
    await smtp.start();
  });
  afterAll(() => smtp.stop());
  return smtp;
}

import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { sql } from 'kysely';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { inTransaction } from '../../src/server/platform/context.ts';
import { sendMail } from '../../src/server/platform/mail/send-mail.ts';
import { caller } from '../support/caller.ts';
import { freePort } from '../support/free-port.ts';
import { mailTo, nextMail } from '../support/outbox.ts';
import { useServer } from '../support/test-server.ts';

const site = useServer();
const queue = (mail) =>
  inTransaction(site.platform, (ctx) => sendMail(ctx, { subject: 'Hello', text: 'Hi', ...mail }));
const queued = async () =>
  (
    await sql`select state, data::text from pgboss.job where name = 'deliver-mail'`.execute(
      site.platform.database.db,
    )
  ).rows;

test('without a mail server, mail is written to the outbox, and a line break makes no header', async () => {
  await queue({ to: 'ada@example.test', subject: 'Zoë <b> & co\r\nBcc: eve@example.test' });
  const mail = await nextMail(site, 'ada@example.test');
  expect(mail.subject).toContain('Zoë <b> & co');
  expect(mail.bcc).toBeUndefined();
  expect((await caller(site).get('installation')).mailGoesToOutbox).toBe(true);
});

test('mail queued by a transaction that fails is never sent', async () => {
  const failing = inTransaction(site.platform, async (ctx) => {
    await sendMail(ctx, { to: 'never@example.test', subject: 'Hello', text: 'Hi' });
    throw new Error('Refused');
  });
  await expect(failing).rejects.toThrow('Refused');
  await queue({ to: 'later@example.test' });
  await nextMail(site, 'later@example.test');
  expect(await mailTo(site, 'never@example.test')).toEqual([]);
});

test('mail waits, encrypted, through a restart and a mail server that is down, then leaves the queue', async () => {
  const port = await freePort();
  await site.restart({
    SMTP_URL: `smtp://127.0.0.1:${port}`,
    MAIL_FROM: 'Harbour <desk@example.test>',
  });
  await queue({ to: 'bob@example.test', subject: '123456 is your code' });
  await expect
    .poll(queued)
    .toMatchObject([{ state: 'retry', data: expect.not.stringMatching(/123456|bob@/) }]);
  await site.restart();

  const received = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    async onData(stream, _session, done) {
      received.push(await PostalMime.parse(await buffer(stream)));
      done();
    },
  });
  await once(smtp.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => smtp.close(resolve)));

  await expect.poll(queued, { timeout: 90_000 }).toEqual([]);
  expect(received).toMatchObject([
    {
      from: { address: 'desk@example.test' },
      to: [{ address: 'bob@example.test' }],
      subject: '123456 is your code',
    },
  ]);
  expect((await caller(site).get('installation')).mailGoesToOutbox).toBe(false);
});

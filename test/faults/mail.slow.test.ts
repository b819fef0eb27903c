import { expect, test } from 'vitest';
import { openDiary } from '../support/diary.ts';
import { useSmtp } from '../support/smtp.ts';
import { faultyLine } from './support/faulty-line.ts';
import { degraded, health, install, PATIENTLY, READY, start } from './support/installation.ts';

const smtp = useSmtp();

test('a mail server that hangs holds up nobody, and gets each mail once it is back', async () => {
  const line = await faultyLine(smtp.settings.SMTP_URL);
  // One connection serves everything here, so a transaction held over the wait would show.
  const settings = await install('embedded', { SMTP_URL: line.url });
  smtp.copyTo({ dataDir: settings.DATA_DIR });
  const server = await start(settings);
  const clinic = await openDiary(server);
  const { desk, manager } = clinic;
  const client = await clinic.addClient('Bea', { email: 'bea@example.test' });
  const log = async () => (await desk.get('mails')).items;

  // It takes the envelope, and falls silent in the middle of the mail.
  let hangs = 0;
  line.fault = ({ sent }) => (sent?.includes('Subject:') ? ((hangs += 1), 'hang') : undefined);
  await desk.post('mails', { clientId: client.id, subject: 'Your insoles', body: 'They are in.' });
  await desk.post('auth/forgot', { email: desk.email });
  await expect.poll(() => hangs, PATIENTLY).toBeGreaterThanOrEqual(2);
  expect((await clinic.tryBook('2025-01-06T09:00:00Z')).status).toBe(200);

  // It takes the connection, and never greets.
  line.fault = () => 'hang';
  const reason = 'The mail server does not answer.';
  expect(await manager.post('email/test')).toMatchObject({ accepted: false, answer: reason });
  await expect.poll(log, PATIENTLY).toMatchObject([{ state: 'QUEUED', reason }]);
  expect(await health(server)).toEqual(degraded('mail'));

  line.fault = undefined;
  await expect.poll(log, PATIENTLY).toMatchObject([{ state: 'SENT' }]);
  expect(smtp.mailTo(client.email)).toMatchObject([{ subject: 'Your insoles' }]);
  const resets = () => smtp.mailTo(desk.email).filter(({ subject }) => /password/i.test(subject));
  await expect.poll(resets, PATIENTLY).toHaveLength(1);
  expect(await health(server)).toEqual(READY);
});

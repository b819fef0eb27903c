import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { refusal } from '../../../../test/support/accounts.ts';
import { caller, withFile } from '../../../../test/support/caller.ts';
import { newEmail, PASSWORD } from '../../../../test/support/clinic.ts';
import { at, BEFORE, openDiary } from '../../../../test/support/diary.ts';
import { download } from '../../../../test/support/downloads.ts';
import { pdfText } from '../../../../test/support/pdf.ts';
import { useSmtp } from '../../../../test/support/smtp.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { useTwilio } from '../../../../test/support/twilio.ts';
import { inClinic } from '../../platform/context.ts';
import { insertClients } from '../clients/index.ts';
import { insertConsents } from '../people/index.ts';
import { resumeMail } from './delivery/resume-mail.ts';
import { sendToClient, withdrawMail } from './index.ts';

const smtp = useSmtp();
const twilio = useTwilio();
const site = useServer({ settings: smtp.settings, now: BEFORE });
smtp.copyTo(site);

const WORDING = { subject: 'Hello', body: 'Dear {{client.firstName}}' };
const PATIENTLY = { timeout: 100_000, interval: 250 };
let clinic, desk;

beforeAll(async () => {
  await site.restart({ ...twilio.settings, RATE_LIMITS: 'off' });
  clinic = await openDiary(site, { email: 'desk@harbour.test', phone: '0117 496 0000' });
  desk = clinic.desk;
});
afterEach(() => smtp.start());

const inOurClinic = (work) => inClinic(site.platform, { clinicId: clinic.id }, work);
const addClient = (fields = {}) => clinic.addClient('Ada', { email: newEmail(), ...fields });
const consent = ({ id }, kind, given) => desk.post(`clients/${id}/consents`, { kind, given });
const write = ({ id }, fields = {}) => desk.post('mails', { clientId: id, ...WORDING, ...fields });
const logOf = async ({ id }) => (await desk.get('mails', { clientId: id })).items;
const remind = ({ id }, fields = {}) =>
  inOurClinic((ctx) =>
    sendToClient(ctx, {
      clientId: id,
      kind: 'REMINDER',
      subject: 'Tomorrow',
      body: 'See you',
      ...fields,
    }),
  );

/** Waits until the client's latest mail is so. */
const latestIs = (client, expected) =>
  vi.waitFor(async () => {
    const [mail] = await logOf(client);
    expect(mail).toMatchObject(expected);
    return mail;
  }, PATIENTLY);

/** Moves on to the next try, and keeps delivery going until each client's latest mail is so. */
async function laterIs(clients, expected) {
  site.travel({ minutes: 11 });
  await vi.waitFor(async () => {
    await resumeMail.run(site.platform);
    for (const client of clients) expect((await logOf(client))[0]).toMatchObject(expected);
  }, PATIENTLY);
}

async function subscriber(tag, fields = {}) {
  const client = await addClient({ tags: [tag], ...fields });
  await consent(client, 'MARKETING', true);
  return client;
}

describe('writing to one client', () => {
  test('it comes in the clinic’s name, filled in, in two parts, and is logged', async () => {
    const client = await addClient({ preferredName: 'Addy' });
    const upload = await desk.post('mail-uploads', withFile('Plan für März.txt', 'Walk daily'));
    const body =
      'Dear {{client.firstName}},\n\nSee https://example.test/a?b=1&c=2.\n\n{{practitioner.name}}';
    await write(client, { subject: 'From {{clinic.name}}', body, uploadIds: [upload.id] });

    const mail = await smtp.nextMail(client.email);
    expect(mail).toMatchObject({
      from: { name: 'Harbour Physio' },
      replyTo: [{ address: 'desk@harbour.test' }],
      subject: 'From Harbour Physio',
      attachments: [{ filename: 'Plan für März.txt' }],
    });
    expect(Buffer.from(mail.attachments[0].content).toString().trim()).toBe('Walk daily');
    expect(mail.text).toMatch(/^Dear Addy,[^]*Maya Lindqvist[^]*0117 496 0000/);
    expect(mail.html).toContain('href="https://example.test/a?b=1&amp;c=2"');
    expect(mail.raw).not.toContain('List-Unsubscribe');

    const { id } = await latestIs(client, { state: 'SENT', kind: 'WRITTEN', reason: null });
    expect(await desk.get(`mails/${id}`)).toMatchObject({
      senderName: 'Maya Lindqvist',
      fileNames: ['Plan für März.txt'],
      body: expect.stringContaining('Dear Addy'),
    });
    const preview = await desk.post('mails/preview', {
      clientId: client.id,
      subject: 'From {{clinic.name}}',
      body,
    });
    expect(preview.html.trim()).toBe(mail.html.trim());
  });

  test('a name with &, <b> or a line break is shown as typed, and makes no header', async () => {
    const firstName = 'Tom & <b>Jo</b>\r\nBcc: spy@example.test';
    const client = await addClient({ firstName });
    await write(client, { subject: 'For {{client.firstName}}' });

    const mail = await smtp.nextMail(client.email);
    expect(mail.recipients).toEqual([client.email]);
    expect(mail.headers.map(({ key }) => key)).not.toContain('bcc');
    expect(mail.subject).toBe('For Tom & <b>Jo</b> Bcc: spy@example.test');
    expect(mail.text).toContain('Dear Tom & <b>Jo</b>\nBcc: spy@example.test');
    expect(mail.html).toContain('Dear Tom &amp; &lt;b&gt;Jo&lt;/b&gt;<br>Bcc: spy@example.test');
  });

  test('what cannot be sent is refused at its field, and nothing is logged', async () => {
    const client = await addClient();
    const attempt = async ({ id }, fields = {}) =>
      refusal(await desk.try.post('mails', { clientId: id, ...WORDING, ...fields }));
    expect(await attempt(client, { body: '{{case.complaint}}' })).toEqual([400, 'body']);
    expect(await attempt(client, { subject: 'On {{visits.next}}' })).toEqual([400, 'subject']);
    expect(await attempt(await addClient({ email: null }))).toEqual([400, 'clientId']);
    expect(await attempt(await addClient({ dateOfDeath: '2026-01-01' }))).toEqual([
      400,
      'clientId',
    ]);

    const big = async () =>
      (await desk.post('mail-uploads', withFile('scan', Buffer.alloc(6 * 2 ** 20)))).id;
    expect(await attempt(client, { uploadIds: [await big(), await big()] })).toEqual([
      400,
      'uploadIds',
    ]);
    const colleague = await clinic.hire('PRACTITIONER');
    const theirs = await colleague.post('mail-uploads', withFile('note.txt', 'Mine'));
    expect(await attempt(client, { uploadIds: [theirs.id] })).toEqual([404, 'NOT_FOUND']);
    expect(await logOf(client)).toEqual([]);
  });

  test('templates have their own names, known fields and versions', async () => {
    const { id, version } = await desk.post('mail-templates', { name: 'Welcome', ...WORDING });
    const add = async (fields) =>
      refusal(await desk.try.post('mail-templates', { ...WORDING, ...fields }));
    expect(await add({ name: 'welcome' })).toEqual([409, 'name']);
    expect(await add({ name: 'Other', body: '{{nothing}}' })).toEqual([400, 'body']);
    await desk.patch(`mail-templates/${id}`, { subject: 'Welcome', version });
    const stale = await desk.try.patch(`mail-templates/${id}`, { subject: 'Lost', version });
    expect(refusal(stale)).toEqual([409, 'STALE_VERSION']);
    expect((await desk.get('mail-templates')).items).toMatchObject([{ subject: 'Welcome' }]);
  });
});

describe('who is reached', () => {
  test('relatives get what they may receive, and a shared address gets one copy', async () => {
    const child = await addClient({ email: null });
    const [mother, father] = [await addClient(), newEmail()];
    const relate = (fields) =>
      desk.post(`clients/${child.id}/relations`, { relationship: 'PARENT', ...fields });
    await relate({ relativeClientId: mother.id, getsReminders: true });
    await relate({ name: 'Father', email: father, getsLetters: true });
    const reached = async (fields) =>
      (await remind(child, fields)).reached.map(({ address }) => address);

    expect(await reached()).toEqual([mother.email]);
    expect(await write(child)).toEqual({ recipients: [father] });
    expect((await remind(child, { kind: 'OVERDUE_INVOICE' })).reason).toBe('NO_ADDRESS');
    await desk.patch(`clients/${child.id}`, { email: mother.email });
    expect(await reached()).toEqual([mother.email]);
    expect(await reached({ to: father })).toEqual([father]);

    await consent(child, 'REMINDERS', false);
    expect((await remind(child)).reason).toBe('DECLINED_REMINDERS');
    expect(await reached({ kind: 'CONFIRMATION' })).toEqual([mother.email]);
  });

  test('links that act reach the client, and are nowhere in the log or the queue', async () => {
    await smtp.stop();
    const client = await addClient();
    const link = `${site.platform.config.publicUrl}/portal/reminder#top-secret`;
    const calendar = {
      method: 'CANCEL',
      content: 'BEGIN:VCALENDAR\r\nMETHOD:CANCEL\r\nEND:VCALENDAR\r\n',
    };
    await remind(client, {
      body: `Or open ${link}`,
      buttons: [{ label: 'Confirm', link }],
      calendar,
    });
    const { id } = await latestIs(client, { state: 'QUEUED', canRetry: true });
    const stored = () =>
      inOurClinic(({ db }) =>
        db
          .selectFrom('mails')
          .leftJoin('mailContents', 'mailId', 'id')
          .selectAll()
          .where('id', '=', id)
          .executeTakeFirst(),
      );
    expect(JSON.stringify(await stored())).not.toContain('top-secret');
    expect(await desk.get(`mails/${id}`)).toMatchObject({
      body: 'Or open [link]',
      buttonLabels: ['Confirm'],
    });

    await smtp.start();
    await laterIs([client], { state: 'SENT' });
    const mail = await smtp.nextMail(client.email);
    expect(mail.text).toContain(`Confirm:\n${link}`);
    expect(mail.raw).toMatch(/text\/calendar;.* method=CANCEL/);
    expect((await stored()).sealed).toBeNull();
  });
});

describe('setbacks', () => {
  test('a refused mail fails at once, and goes to the corrected address when tried again', async () => {
    const client = await addClient();
    smtp.refusals.set(client.email, 550);
    await write(client);
    const { id, reason } = await latestIs(client, { state: 'FAILED', nextTryAt: null });
    expect(reason).toContain('550 Mailbox unavailable');
    expect((await desk.get('mails', { state: 'FAILED', search: client.email })).total).toBe(1);
    const csv = await download(site, desk, `exports/mails?format=csv&clientId=${client.id}`);
    expect(String(csv)).toMatch(/Written by hand,Hello,Failed,.*550/);

    const { email } = await desk.patch(`clients/${client.id}`, { email: newEmail() });
    await desk.post('mails/retry', { ids: [id] });
    await smtp.nextMail(email);
    await latestIs(client, { state: 'SENT', recipient: email });
    expect(refusal(await desk.try.post('mails/retry', { ids: [id] }))).toEqual([
      409,
      'NOTHING_TO_RETRY',
    ]);
  });

  test('a deferred mail holds up no other, and is tried again', async () => {
    const [full, other] = [await addClient(), await addClient()];
    smtp.refusals.set(full.email, 452);
    await write(full);
    await write(other);
    await smtp.nextMail(other.email);
    await latestIs(full, { state: 'QUEUED', reason: expect.stringContaining('452') });
    smtp.refusals.clear();
    await laterIs([full], { state: 'SENT' });
  });

  test('a cancellation never overtakes the confirmation that is waiting', async () => {
    const [client, other] = [await addClient(), await addClient()];
    await inOurClinic(async (ctx) => {
      const booked = { clientId: client.id, kind: 'CONFIRMATION', subject: 'Booked', body: 'Yes' };
      const { mailIds } = await sendToClient(ctx, booked);
      const nextTryAt = ctx.now.add({ minutes: 10 }).toString();
      await ctx.db.updateTable('mails').set({ nextTryAt }).where('id', 'in', mailIds).execute();
    });
    await remind(client, { kind: 'CANCELLATION', subject: 'Cancelled' });
    await write(other);
    await smtp.nextMail(other.email);
    await laterIs([client], { state: 'SENT' });
    expect(smtp.mailTo(client.email)).toMatchObject([
      { subject: 'Booked' },
      { subject: 'Cancelled' },
    ]);
  });

  test('with the mail server down and a restart meanwhile, every mail arrives once', async () => {
    await smtp.stop();
    const clients = [
      await addClient(),
      await addClient(),
      await subscriber('outage'),
      await subscriber('outage'),
    ];
    await write(clients[0]);
    const lines = [{ description: 'Treatment', quantity: 1, unitPrice: 5000, taxRate: 0 }];
    const invoice = await desk.post('invoices', { clientId: clients[1].id, lines, issue: true });
    await desk.post(`invoices/${invoice.id}/mail`);
    await desk.post('group-mails', { ...WORDING, tag: 'outage' });
    for (const client of clients) {
      await latestIs(client, {
        state: 'QUEUED',
        reason: expect.stringContaining('cannot be reached'),
      });
    }

    await site.restart();
    await smtp.start();
    await laterIs(clients, { state: 'SENT' });
    expect(clients.map(({ email }) => smtp.mailTo(email).length)).toEqual([1, 1, 1, 1]);
    expect(await logOf(clients[1])).toMatchObject([{ kind: 'INVOICE' }]);
    expect(
      await pdfText(Buffer.from(smtp.mailTo(clients[1].email)[0].attachments[0].content)),
    ).toContain(invoice.number);
  });

  test('what an outage has overtaken is never sent', async () => {
    await smtp.stop();
    const [moved, late, died, left] = [
      await addClient(),
      await addClient(),
      await addClient(),
      await subscriber('overtaken'),
    ];
    const { id: appointmentId } = await clinic.book(at('09:00'));
    await remind(moved, { appointmentId });
    await remind(late, {
      uselessAfter: site.platform.clock().add({ minutes: 10 }),
    });
    await remind(died);
    await desk.post('group-mails', { ...WORDING, tag: 'overtaken' });
    for (const client of [moved, late, died, left]) await latestIs(client, { canRetry: true });

    await inOurClinic((ctx) =>
      withdrawMail(ctx, { appointmentIds: [appointmentId], kinds: ['REMINDER'] }),
    );
    await desk.patch(`clients/${died.id}`, { deceased: true });
    await consent(left, 'MARKETING', false);
    site.travel({ minutes: 11 });
    await smtp.start();
    await laterIs([moved, late, died, left], { state: 'WITHDRAWN', canRetry: false });
    expect([moved, late, died, left].flatMap(({ email }) => smtp.mailTo(email))).toEqual([]);
  });

  test('after three days of trying, a mail has failed', async () => {
    await smtp.stop();
    const client = await addClient();
    await write(client);
    const { id } = await latestIs(client, { canRetry: true });
    const givesUpAt = site.platform.clock().toString();
    await inOurClinic(({ db }) =>
      db.updateTable('mails').set({ givesUpAt }).where('id', '=', id).execute(),
    );
    await laterIs([client], {
      state: 'FAILED',
      reason: expect.stringMatching(/^Given up after 3 days/),
    });
  });

  test('a test mail reports the server’s answer, and success is recorded', async () => {
    const { manager } = clinic;
    const recorded = () =>
      inOurClinic(({ db }) => db.selectFrom('clinics').select('testMailSentAt').executeTakeFirst());
    await smtp.stop();
    expect(await manager.post('email/test')).toMatchObject({
      accepted: false,
      answer: expect.stringContaining('cannot be reached'),
    });
    expect(await recorded()).toEqual({ testMailSentAt: null });
    await smtp.start();
    expect(await manager.post('email/test')).toEqual({
      accepted: true,
      to: manager.email,
      answer: expect.stringContaining('250'),
    });
    expect(await recorded()).toEqual({ testMailSentAt: expect.any(String) });
    expect((await desk.get('mails', { search: manager.email })).total).toBe(0);
  });
});

describe('group mail', () => {
  test('goes to those who consented, one message each, and says who is left out', async () => {
    const tag = 'news';
    const [ann, bob] = [
      await subscriber(tag, { firstName: 'Ann' }),
      await subscriber(tag, { firstName: 'Bob' }),
    ];
    await subscriber(tag, { firstName: 'Cy', email: ann.email });
    await subscriber(tag, { firstName: 'Di', email: null });
    await subscriber(tag, { firstName: 'Ed', dateOfDeath: '2026-01-01' });
    await consent(await subscriber(tag, { firstName: 'Flo' }), 'MARKETING', false);
    await addClient({ firstName: 'Gus', tags: [tag] });
    await desk.patch(`clients/${(await subscriber(tag)).id}`, { archived: true });
    await subscriber('other');

    const { count, leftOut } = await desk.get('group-mails/audience', { tag });
    expect(count).toBe(2);
    expect(
      Object.fromEntries(
        leftOut.map(({ reason, clients }) => [reason, clients.map(({ name }) => name)]),
      ),
    ).toEqual({
      NO_MARKETING_CONSENT: ['Flo', 'Gus'],
      SHARED_ADDRESS: ['Cy'],
      NO_ADDRESS: ['Di'],
      DECEASED: ['Ed'],
    });

    const upload = await desk.post('mail-uploads', withFile('map.txt', 'Left'));
    const { id } = await desk.post('group-mails', { ...WORDING, tag, uploadIds: [upload.id] });
    for (const { email, firstName } of [ann, bob]) {
      expect(await smtp.nextMail(email)).toMatchObject({
        recipients: [email],
        text: expect.stringContaining(`Dear ${firstName}`),
        attachments: [{ filename: 'map.txt' }],
      });
    }
    expect((await desk.get('mails', { groupId: id })).total).toBe(2);
    expect(refusal(await desk.try.post('group-mails', { ...WORDING, tag: 'none' }))).toEqual([
      409,
      'NOBODY',
    ]);
  });

  test('a group is chosen by visits, and a client who lacks a merge field is left out', async () => {
    const tag = 'visits';
    const [past, booked] = [await subscriber(tag), await subscriber(tag), await subscriber(tag)];
    await clinic.book(at('09:00', '2027-01-11'), { clientId: past.id });
    await clinic.book(at('10:00'), { clientId: booked.id });
    const audience = async (filter) => {
      const { count, first } = await desk.get('group-mails/audience', { tag, ...filter });
      return count === 1 ? first.id : count;
    };
    expect(await audience({ practitionerId: desk.id })).toBe(2);
    expect(await audience({ noFutureAppointment: true })).toBe(2);
    expect(await audience({ seenSince: '2027-01-11' })).toBe(past.id);
    expect(await audience({ seenSince: '2027-01-12' })).toBe(0);
    expect(await audience({ notSeenSince: '2027-01-12' })).toBe(past.id);
    expect(await audience({ notSeenSince: '2027-01-11' })).toBe(0);
    expect(await audience({ fields: 'visits.next' })).toBe(booked.id);
  });

  test.each([
    ['url-encoded', () => new URLSearchParams({ 'List-Unsubscribe': 'One-Click' })],
    ['multipart', () => withFile('unused', '', { 'List-Unsubscribe': 'One-Click' })],
  ])('one %s click unsubscribes the address, and opening a link does not', async (tag, form) => {
    const client = await subscriber(tag);
    await subscriber(tag, { firstName: 'Zed', email: client.email });
    await desk.post('group-mails', { ...WORDING, tag });
    const { headers, text } = await smtp.nextMail(client.email);
    const header = (name) => headers.find(({ key }) => key === name).value;
    expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
    const oneClick = /^<(.+)>$/.exec(header('list-unsubscribe'))[1];
    const token = /\/portal\/unsubscribe#(\S+)/.exec(text)[1];
    const subscription = () => caller(site).post('portal/subscription', { token });
    const statusOf = async (url, request) => {
      const response = await fetch(url, { redirect: 'manual', ...request });
      await response.arrayBuffer();
      return response.status;
    };

    expect(await statusOf(oneClick)).toBe(302);
    expect(await statusOf(`${oneClick}x`, { method: 'POST', body: form() })).toBe(404);
    expect(await subscription()).toEqual({ subscribed: true });
    expect(await statusOf(oneClick, { method: 'POST', body: form() })).toBe(200);
    expect(await statusOf(oneClick, { method: 'POST', body: form() })).toBe(200);

    expect(await subscription()).toEqual({ subscribed: false });
    expect((await desk.get(`clients/${client.id}/consents`)).items).toMatchObject([
      { given: false, method: 'UNSUBSCRIBED' },
      { given: true },
    ]);
    expect((await desk.get('group-mails/audience', { tag })).count).toBe(0);
    expect((await remind(client)).reason).toBeNull();
    expect(site.logLines.join()).not.toContain(token);
  });

  test('a large group holds up neither a reminder nor a sign-in code, and can be stopped', async () => {
    await inOurClinic(async (ctx) => {
      const many = Array.from({ length: 230 }, () => ({
        firstName: 'Many',
        email: newEmail(),
        tags: ['many'],
      }));
      const agreed = {
        kind: 'MARKETING',
        given: true,
        method: 'WRITTEN',
        decidedOn: '2026-01-01',
        recordedAt: BEFORE,
      };
      await insertConsents(
        ctx,
        (await insertClients(ctx, many)).map(({ id }) => ({ clientId: id, ...agreed })),
      );
    });
    const client = await addClient();
    let [arrived, release] = [0, undefined];
    const released = new Promise((resolve) => (release = resolve));
    // The mail server takes the first batch and a few more, then dawdles.
    smtp.hold = ({ subject }) => subject === 'To many' && ++arrived > 22 && released;

    const { id, count } = await desk.post('group-mails', {
      ...WORDING,
      subject: 'To many',
      tag: 'many',
    });
    expect(count).toBe(230);
    await expect
      .poll(async () => (await desk.get('mails', { groupId: id })).total, PATIENTLY)
      .toBe(230);
    await expect.poll(() => arrived, PATIENTLY).toBeGreaterThan(22);
    await remind(client);
    await caller(site).post('auth/forgot', { email: desk.email });
    await smtp.nextMail(client.email);
    await smtp.nextMail(desk.email, /^\d{6} .*password/i);

    await desk.post(`group-mails/${id}/stop`);
    release();
    const { items } = await desk.get('group-mails', { search: 'To many' });
    expect(items).toMatchObject([{ stopped: true, waiting: 0, failed: 0 }]);
    expect(items[0].sent + items[0].withdrawn).toBe(230);
    expect(items[0].withdrawn).toBeGreaterThan(200);
  }, 300_000);
});

describe('SMS', () => {
  const textsTo = (number) => twilio.texts.filter(({ To }) => To === number);

  test('goes to the mobile of a client who prefers it, if the mail has a short text', async () => {
    const client = await addClient({
      phone: '0117 496 0123',
      otherPhone: '07700 900123',
      prefersSms: true,
    });
    const sms = `See you & bye: ${site.platform.config.publicUrl}/portal/reminder#top-secret`;
    await remind(client, { sms });
    const { id } = await latestIs(client, { state: 'SENT', channel: 'SMS' });
    expect(textsTo('+447700900123')).toEqual([
      { To: '+447700900123', From: '+447700900000', Body: sms },
    ]);
    expect((await desk.get(`mails/${id}`)).body).toBe('See you & bye: [link]');

    const channel = async (fields) => (await remind(client, fields)).reached[0].channel;
    expect(await channel()).toBe('EMAIL');
    await desk.patch(`clients/${client.id}`, { otherPhone: null });
    expect(await channel({ sms })).toBe('EMAIL');
    await desk.patch(`clients/${client.id}`, { otherPhone: '07700 900123', prefersSms: false });
    expect(await channel({ sms })).toBe('EMAIL');
  });

  test('a refusal fails at once, and a busy service is tried again', async () => {
    const client = await addClient({ phone: '07700 900124', prefersSms: true });
    twilio.stopped.add('+447700900124');
    await remind(client, { sms: 'First' });
    await latestIs(client, { state: 'FAILED', reason: expect.stringContaining('21610') });

    twilio.stopped.clear();
    twilio.isBusy = true;
    await remind(client, { sms: 'Second' });
    await latestIs(client, { state: 'QUEUED', reason: expect.stringContaining('20429') });
    twilio.isBusy = false;
    await laterIs([client], { state: 'SENT' });
    expect(textsTo('+447700900124')).toMatchObject([{ Body: 'Second' }]);
  });
});

describe('documents', () => {
  test('a final letter goes to its contact, and only the PDF names the client', async () => {
    const client = await addClient({ lastName: 'Quintero' });
    const doctor = await desk.post('contacts', {
      kind: 'DOCTOR',
      name: 'Dr Lee',
      email: newEmail(),
    });
    const texts = {
      recipientId: doctor.id,
      subject: '{{client.name}}',
      body: 'The knee is better.',
    };
    const { id } = await desk.post(`clients/${client.id}/letters`, texts);
    expect(refusal(await desk.try.post(`letters/${id}/mail`))).toEqual([409, 'NOT_MAILABLE']);
    await desk.post(`letters/${id}/finalise`);
    const mailedAt = async () => (await desk.get(`clients/${client.id}/letters`)).items[0].mailedAt;
    expect(await mailedAt()).toBeNull();
    expect(await desk.post(`letters/${id}/mail`)).toEqual({ email: doctor.email });
    expect(await mailedAt()).toEqual(expect.any(String));

    const { subject, text, attachments } = await smtp.nextMail(doctor.email);
    expect(subject + text).not.toMatch(/Quintero|knee/);
    expect(await pdfText(Buffer.from(attachments[0].content))).toContain('The knee is better.');
    await latestIs(client, { kind: 'LETTER', state: 'SENT', recipient: doctor.email });
  });

  test('a practitioner narrowed to their own takings sees no colleague’s billing mail', async () => {
    const client = await addClient();
    const payment = await desk.post('payments', {
      clientId: client.id,
      amount: 100,
      method: 'CASH',
    });
    await desk.post(`payments/${payment.id}/mail`);
    await write(client);
    const narrowed = await clinic.hire('PRACTITIONER');
    await clinic.manager.patch(`team/${narrowed.id}`, { ownTakingsOnly: true });

    const [written, receipt] = await logOf(client);
    expect(receipt.kind).toBe('RECEIPT');
    expect((await narrowed.get('mails', { clientId: client.id })).items).toMatchObject([
      { id: written.id },
    ]);
    expect((await narrowed.try.get(`mails/${receipt.id}`)).status).toBe(404);

    const request = { name: 'Script', scopes: ['messages:read'], currentPassword: PASSWORD };
    const program = caller(site, { accessToken: (await desk.post('api-tokens', request)).token });
    expect((await program.get('mails', { clientId: client.id })).items).toMatchObject([
      { id: written.id },
    ]);
  });

  test('a relative’s statement leaves the log when they are erased with the client', async () => {
    const [child, email] = [await addClient(), newEmail()];
    const father = await desk.post('contacts', { kind: 'RELATIVE', name: 'Father', email });
    await desk.post(`clients/${child.id}/relations`, {
      relationship: 'PARENT',
      relativeContactId: father.id,
    });
    await inOurClinic((ctx) =>
      sendToClient(ctx, { clientId: null, to: email, kind: 'STATEMENT', ...WORDING }),
    );
    await smtp.nextMail(email);
    const logged = async () => (await desk.get('mails', { search: email })).total;
    expect(await logged()).toBe(1);
    await desk.post(`clients/${child.id}/erasure`);
    expect(await logged()).toBe(0);
  });

  test('a form’s mail is logged without its link', async () => {
    const client = await addClient();
    const [{ id: templateId }] = (await desk.get('form-templates')).items;
    const { link } = await desk.post(`clients/${client.id}/forms`, {
      templateId,
      mailTo: client.email,
    });
    expect((await smtp.nextMail(client.email)).text).toContain(link);
    const { id } = await latestIs(client, { kind: 'FORM' });
    expect(JSON.stringify(await desk.get(`mails/${id}`))).not.toContain(link.split('#')[1]);
  });
});

import { describe, expect, onTestFinished, test } from 'vitest';
import {
  calendarIn,
  openMailingClinic,
  subjects,
} from '../../../../test/support/automatic-mail.ts';
import { caller, withFile } from '../../../../test/support/caller.ts';
import { newEmail } from '../../../../test/support/clinic.ts';
import { at } from '../../../../test/support/diary.ts';
import { nextCode } from '../../../../test/support/outbox.ts';
import { useSmtp } from '../../../../test/support/smtp.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { useTwilio } from '../../../../test/support/twilio.ts';
import { inClinic } from '../../platform/context.ts';
import { addRecords } from '../diary/index.ts';

const smtp = useSmtp();
const twilio = useTwilio();
const settings = Object.assign(smtp.settings, { RATE_LIMITS: 'off' });
const site = useServer({ settings });

const WAIT = { minutes: 6 };
const [SATURDAY, SUNDAY, TUESDAY] = ['2027-02-27', '2027-02-28', '2027-03-02'];
const today = (time) => at(time, '2027-02-22');
const open = (details = {}) => openMailingClinic(site, smtp, details);
const linkIn = ({ text }, label) => new URL(new RegExp(`${label}:\\s+(\\S+)`).exec(text)[1]);

async function stopSmtp() {
  await smtp.stop();
  onTestFinished(() => smtp.start());
}

/** Appointments as an import stores them: the diary tells no other feature. */
function importAppointments({ id: clinicId }, records, { wantsReminders = true } = {}) {
  return inClinic(site.platform, { clinicId }, async (ctx) => {
    const { ids } = await addRecords(ctx, records);
    await ctx.db
      .updateTable('appointments')
      .set({ wantsReminders })
      .where('id', 'in', ids)
      .execute();
    return ids.map((id) => ({ id }));
  });
}

describe('confirmations', () => {
  test('the .ics for a move, then a cancellation, has the same UID and a higher SEQUENCE', async () => {
    const { book, move, setStatus, mailAfter, ada } = await open();
    const visit = await book(at('10:00'));
    const [booked] = await mailAfter(WAIT);
    await move(visit, at('14:00'));
    const [moved] = await mailAfter(WAIT);
    await setStatus(visit, 'CANCELLED');
    const [cancelled] = await mailAfter(WAIT);

    expect(booked.subject).toMatch(/You are booked at Harbour Physio for .*1 Mar 2027, 10:00/);
    expect(booked.text).toContain('Follow-up with Maya Lindqvist');
    expect(moved.text).toMatch(/14:00[^]*Moved from .*10:00/);
    const event = { uid: visit.id, attendee: expect.stringContaining(ada.email) };
    const calendars = [booked, moved, cancelled].map(calendarIn);
    expect(calendars).toMatchObject([
      { method: 'REQUEST', events: [{ ...event, sequence: 0, start: at('10:00') }] },
      { method: 'REQUEST', events: [{ ...event, sequence: 1, start: at('14:00') }] },
      { method: 'CANCEL', events: [{ ...event, sequence: 2, status: 'CANCELLED' }] },
    ]);
  });

  test('a slip corrected at once sends nothing, nor does a past visit or a change of price', async () => {
    const { book, move, setStatus, mailAfter, desk } = await open();
    await setStatus(await book(at('09:00')), 'CANCELLED');
    await book(today('09:00'));
    const visit = await book(at('11:00'));
    await move(visit, at('10:00'));
    expect(await mailAfter({ seconds: 1 })).toEqual([]);
    const mails = await mailAfter(WAIT);
    expect(subjects(mails)).toEqual([expect.stringMatching(/You are booked.*10:00$/)]);

    await move(visit, at('15:00'));
    await move(visit, at('10:00'));
    await setStatus(visit, 'CANCELLED');
    await setStatus(visit, 'CONFIRMED');
    await desk.patch(`appointments/${visit.id}`, { price: 100 });
    expect(await mailAfter(WAIT)).toEqual([]);

    await setStatus(visit, 'CANCELLED');
    expect(await mailAfter(WAIT)).toHaveLength(1);
    await setStatus(visit, 'CANCELLED', { reason: 'Away' });
    expect(await mailAfter(WAIT)).toEqual([]);
    await setStatus(visit, 'BOOKED');
    expect(subjects(await mailAfter(WAIT))).toEqual([expect.stringMatching(/You are booked/)]);
  });

  test('a series sends one, and so does its cancellation', async () => {
    const { book, mailAfter, desk } = await open();
    const { bookedIds: ids } = await book(at('10:00'), { rrule: 'FREQ=WEEKLY;COUNT=40' });
    const [booked, ...others] = await mailAfter(WAIT);
    expect(others).toEqual([]);
    expect(booked.subject).toContain('and 39 more');
    expect(booked.text).toContain('And 10 more');
    expect(calendarIn(booked).events.map(({ uid }) => uid)).toEqual(ids);

    await desk.post('appointments/bulk/status', { ids, status: 'CANCELLED' });
    expect(subjects(await mailAfter(WAIT))).toEqual([expect.stringMatching(/^Cancelled/)]);
  });

  test('another practitioner is news, and so is video, whose link is in each mail', async () => {
    const { book, mailAfter, desk, hire } = await open();
    const { id } = await book(at('10:00'));
    await mailAfter(WAIT);
    await desk.patch(`appointments/${id}`, { practitionerId: (await hire('PRACTITIONER')).id });
    expect((await mailAfter(WAIT))[0].text).toContain('with Tomas Reyes');

    await desk.patch(`appointments/${id}`, { mode: 'VIDEO' });
    const mails = [...(await mailAfter(WAIT)), ...(await mailAfter(at('10:01', SATURDAY)))];
    const pages = mails.map((mail) => linkIn(mail, 'Join the video call').pathname);
    expect(pages).toEqual(['/portal/call', '/portal/call']);
  });

  test('an online booking gets one, at once', async () => {
    const { id: clinicId, manager, addService, setHours, mailAfter } = await open();
    await manager.patch('clinic', { onlineBooking: true });
    await setHours('09:00', '17:00');
    const service = await addService({ name: 'Assessment', bookableOnline: true });
    const person = { firstName: 'Noor', lastName: 'Haddad', dateOfBirth: '1990-01-01' };
    const asked = { ...person, clinicId, serviceId: service.id, email: newEmail() };
    const booking = { ...asked, start: at('10:00') };
    await caller(site).post('portal/booking/code', booking);
    const code = await nextCode(site, asked.email);
    await caller(site).post('portal/booking/confirm', { ...booking, code });
    await smtp.nextMail(asked.email, /You are booked/);
    expect(await mailAfter(WAIT)).toHaveLength(1);
  });

  test('an import sends none, and its appointments are reminded only if that was asked', async () => {
    const clinic = await open();
    const { booking, move, setStatus, mailAfter } = clinic;
    const [asked, moved] = await importAppointments(clinic, [
      booking(at('10:00')),
      booking(at('10:00', '2027-03-08')),
    ]);
    await importAppointments(clinic, [booking(at('11:00'))], { wantsReminders: false });
    await setStatus(asked, 'CONFIRMED');
    expect(await mailAfter(WAIT)).toEqual([]);
    await move(moved, at('12:00', '2027-03-08'));
    expect(subjects(await mailAfter(WAIT))).toEqual([expect.stringMatching(/^A change/)]);
    expect(subjects(await mailAfter(at('12:00', SATURDAY)))).toEqual([
      expect.stringMatching(/^Reminder.*10:00/),
    ]);
  });

  test('a name with &, <b> or a line break is shown as typed, and makes no header', async () => {
    const { book, mailAfter, addMailed, set } = await open();
    await set('CONFIRMATION', { subject: 'For {{client.firstName}}' });
    const name = 'Tom & <b>Jo</b> {{clinic.name}}\r\nBcc: spy@example.test';
    const client = await addMailed(name);
    await book(at('10:00'), { clientId: client.id });
    const [mail] = await mailAfter(WAIT);
    expect(mail.text).toMatch(/Hello Tom & <b>Jo<\/b> {{clinic.name}}\s+Bcc: spy@example.test,/);
    expect(mail.html).toContain('Tom &amp; &lt;b&gt;Jo&lt;/b&gt;');
    expect(mail.subject).toBe(`For ${name.replace('\r\n', ' ')}`);
    expect(mail.headers.map(({ key }) => key)).not.toContain('bcc');
    expect(mail.recipients).toEqual([client.email]);
  });

  test('one that failed cannot be tried again once it is untrue, for any visit of a series', async () => {
    const clinic = await open();
    const clients = [];
    for (const name of ['Kept', 'Cancelled', 'Moved', 'Series']) {
      clients.push(await clinic.addMailed(name));
      smtp.refusals.set(clients.at(-1).email, 550);
    }
    const book = (index, fields = {}) =>
      clinic.book(at(`1${index}:00`), { clientId: clients[index].id, ...fields });
    const [, cancelled, moved] = [await book(0), await book(1), await book(2)];
    await book(3, { rrule: 'FREQ=WEEKLY;COUNT=3' });
    await clinic.mailAfter(WAIT);
    const failed = await clinic.log();
    expect(failed.map(({ state }) => state)).toEqual(Array(4).fill('FAILED'));

    await clinic.setStatus(cancelled, 'CANCELLED');
    await clinic.move(moved, at('15:00'));
    const series = await clinic.list({ clientId: clients[3].id });
    const unnamed = series.find(({ id }) => failed.every((mail) => mail.appointmentId !== id));
    await clinic.setStatus(unnamed, 'CANCELLED');
    smtp.refusals.clear();

    const answers = [];
    for (const client of clients) {
      const { id } = failed.find(({ clientId }) => clientId === client.id);
      answers.push((await clinic.desk.try.post('mails/retry', { ids: [id] })).status);
    }
    expect(answers).toEqual([200, 409, 409, 409]);
  });

  test('with the mail server down, a booking succeeds and the mail follows a restart', async () => {
    const { tryBook, runJobs, waitForLog, mailAfter } = await open();
    await stopSmtp();
    expect((await tryBook(at('10:00'))).status).toBe(200);
    site.travel(WAIT);
    await runJobs();
    await waitForLog(({ reason }) => reason !== null);
    await site.restart();
    await smtp.start();
    expect(subjects(await mailAfter(WAIT))).toEqual([expect.stringMatching(/You are booked/)]);
  });
});

describe('reminders', () => {
  async function remindedADayBefore() {
    const clinic = await open();
    await clinic.set('REMINDER', { timing: [24] });
    return clinic;
  }

  test('one that is queued is stopped by a cancellation, or replaced after a move', async () => {
    const { book, move, setStatus, mailAfter, runJobs, waitForLog, log, set } =
      await remindedADayBefore();
    const [moved, cancelled] = [await book(at('10:00')), await book(at('11:00'))];
    await mailAfter(WAIT);
    for (const kind of ['CHANGE', 'CANCELLATION']) await set(kind, { enabled: false });
    await stopSmtp();
    site.setClock(at('11:01', SUNDAY));
    await runJobs();
    await waitForLog(({ state, reason }) => state === 'SENT' || reason !== null);
    expect((await log()).filter(({ state }) => state === 'QUEUED')).toHaveLength(2);

    await move(moved, at('15:00', TUESDAY));
    await setStatus(cancelled, 'CANCELLED');
    await smtp.start();
    expect(await mailAfter(WAIT)).toEqual([]);
    expect(subjects(await mailAfter(at('15:01')))).toEqual([
      expect.stringMatching(/^Reminder.*2 Mar 2027, 15:00/),
    ]);
  });

  test('booked two hours ahead, with a 24-hour reminder: a confirmation only', async () => {
    const { book, mailAfter } = await remindedADayBefore();
    await book(today('14:00'));
    expect(subjects(await mailAfter(WAIT))).toEqual([expect.stringMatching(/You are booked/)]);
    expect(await mailAfter(today('13:30'))).toEqual([]);
  });

  test('the job twice at once, and again after a restart, sends one', async () => {
    const { book, mailAfter, runJobs } = await remindedADayBefore();
    await book(at('10:00'));
    site.travel(WAIT);
    await Promise.all([runJobs(), runJobs()]);
    expect(await mailAfter(at('09:00', SUNDAY))).toHaveLength(1);
    site.setClock(at('10:01', SUNDAY));
    await Promise.all([runJobs(), runJobs()]);
    expect(subjects(await mailAfter(WAIT))).toEqual([expect.stringMatching(/^Reminder/)]);
    await site.restart();
    expect(await mailAfter(WAIT)).toEqual([]);
  });

  test('after an outage, those still ahead go once, in the morning, and past ones do not', async () => {
    const { book, mailAfter, set } = await open();
    await set('REMINDER', { timing: [24, 12] });
    await book(at('19:00', SUNDAY));
    await book(at('10:00'));
    await mailAfter(WAIT);
    expect(await mailAfter(at('05:00'))).toEqual([]);
    expect(subjects(await mailAfter(at('08:00')))).toEqual([
      expect.stringMatching(/^Reminder.*1 Mar 2027, 10:00/),
    ]);
    expect(await mailAfter(at('09:00'))).toEqual([]);
  });

  test('two children who share a parent’s address get one each; one who declined gets none', async () => {
    const { book, mailAfter, addClient, desk, ada } = await remindedADayBefore();
    const email = newEmail('parent');
    await book(at('10:00'), { clientId: (await addClient('Leo', { email })).id });
    await book(at('10:30'), { clientId: (await addClient('Mia', { email })).id });
    await desk.post(`clients/${ada.id}/consents`, { kind: 'REMINDERS', given: false });
    await book(at('11:00'));
    expect(await mailAfter(WAIT)).toHaveLength(3);

    const mails = await mailAfter(at('12:00', SUNDAY));
    expect(mails.flatMap(({ recipients }) => recipients)).toEqual([email, email]);
    expect(subjects(mails).sort()).toEqual([
      expect.stringMatching(/for Leo: .*10:00/),
      expect.stringMatching(/for Mia: .*10:30/),
    ]);
  });

  test('a client who was imported with a date of death is neither confirmed nor reminded', async () => {
    const { book, mailAfter, desk } = await remindedADayBefore();
    const [living, dead] = [newEmail(), newEmail()];
    const file = `Name,Email,Date of death\nLeon Park,${living},\nMia Roth,${dead},2020-03-02\n`;
    await desk.post('imports/clients', withFile('clients.csv', file));
    for (const [search, time] of Object.entries({ park: '10:00', roth: '11:00' })) {
      const [{ id }] = (await desk.get('clients', { search })).items;
      await book(at(time), { clientId: id });
    }
    const mails = [...(await mailAfter(WAIT)), ...(await mailAfter(at('12:00', SUNDAY)))];
    expect(mails.flatMap(({ recipients }) => recipients)).toEqual([living, living]);
  });

  test('a client who prefers SMS is reminded by one, with its link, and confirmed by mail', async () => {
    await site.restart(twilio.settings);
    const { book, mailAfter, addMailed } = await remindedADayBefore();
    const client = await addMailed('Sam', { phone: '07700 900123', prefersSms: true });
    await book(at('10:00'), { clientId: client.id });
    expect(await mailAfter(WAIT)).toHaveLength(1);
    expect(await mailAfter(at('10:01', SUNDAY))).toEqual([]);

    expect(twilio.texts).toMatchObject([{ To: '+447700900123' }]);
    const [words, token] = twilio.texts[0].Body.split('#');
    expect(words).toMatch(/^Harbour Physio: Sam has an appointment on .*1 Mar 2027, 10:00/);
    expect((await caller(site).post('portal/reminder/confirm', { token })).status).toBe(
      'CONFIRMED',
    );
  });

  test('a mail scanner that opens the cancel link changes nothing; its buttons do', async () => {
    const { book, mailAfter, desk, log } = await open();
    const [kept, dropped] = [await book(at('10:00')), await book(at('11:00'))];
    await mailAfter(WAIT);
    const [first, second] = await mailAfter(at('11:01', SATURDAY));
    const [confirmLink, cancelLink] = [linkIn(first, 'I am coming'), linkIn(second, 'Cancel')];
    const press = (path, { hash }) =>
      caller(site).try.post(`portal/reminder${path}`, { token: hash.slice(1), reason: 'Away' });
    const statuses = () =>
      Promise.all(
        [kept, dropped].map(async ({ id }) => (await desk.get(`appointments/${id}`)).status),
      );

    await (await fetch(cancelLink)).text();
    const { body } = await press('', cancelLink);
    expect(body.data).toMatchObject({ firstName: 'Ada', start: at('11:00') });
    expect(await statuses()).toEqual(['BOOKED', 'BOOKED']);
    expect(JSON.stringify([await log(), site.logLines])).not.toContain(cancelLink.hash.slice(-40));

    await press('/confirm', confirmLink);
    await press('/cancel', cancelLink);
    expect(await statuses()).toEqual(['CONFIRMED', 'CANCELLED']);
    expect((await press('/confirm', cancelLink)).body.code).toBe('NOT_AHEAD');
    expect((await press('', { hash: `${cancelLink.hash.slice(0, -8)}AAAAAAAA` })).status).toBe(404);

    site.setClock(at('08:00'));
    expect((await press('/cancel', confirmLink)).body.code).toBe('PAST_CUT_OFF');
    site.setClock(at('12:00', TUESDAY));
    expect((await press('', confirmLink)).body.code).toBe('LINK_ENDED');
  });

  test('the desk is told whom nothing reached, why, and which numbers to ring', async () => {
    const clinic = await open();
    const { book, booking, addClient, addMailed, desk, mailAfter, setStatus, set } = clinic;
    const bookFor = ({ id }, time) => book(at(time), { clientId: id });
    const [bounces, declines] = [await addMailed('Bo'), await addMailed('Dee')];
    const [child, mother] = [await addClient('Leo'), await addClient('Ines', { phone: '0117 2' })];
    const relation = { relativeClientId: mother.id, relationship: 'PARENT', isGuardian: true };
    await desk.post(`clients/${child.id}/relations`, relation);
    await desk.post(`clients/${declines.id}/consents`, { kind: 'REMINDERS', given: false });
    smtp.refusals.set(bounces.email, 550);
    await book(at('09:00'));
    await bookFor(bounces, '10:00');
    await bookFor(declines, '11:00');
    await bookFor(child, '12:00');
    await setStatus(await bookFor(mother, '13:00'), 'CONFIRMED');
    await importAppointments(clinic, [booking(at('14:00'))], { wantsReminders: false });
    await mailAfter(WAIT);
    await mailAfter(at('15:00', SATURDAY));
    await bookFor(await addMailed('Told'), '15:00');
    await mailAfter(WAIT);
    await set('CONFIRMATION', { enabled: false });
    await bookFor(await addMailed('Untold'), '16:00');
    await mailAfter(at('17:00', SATURDAY));
    await bookFor(await addMailed('Late'), '09:30');
    await mailAfter(WAIT);

    expect(await desk.get('reminders/not-reached')).toMatchObject({
      date: '2027-03-01',
      expected: 9,
      items: [
        { clientName: 'Late', reason: 'TOO_LATE', phones: [] },
        { clientName: 'Bo', reason: 'FAILED' },
        { clientName: 'Dee', reason: 'DECLINED' },
        { clientName: 'Leo', reason: 'NO_ADDRESS', phones: [{ phone: '0117 2', of: 'Ines' }] },
        { clientName: 'Ada Okafor', reason: 'IMPORTED' },
      ],
    });
  });
});

import ICAL from 'ical.js';
import { vi } from 'vitest';
import { sendFollowUps, sendTimelyMail } from '../../src/server/features/automatic-mail/jobs.ts';
import { resumeMail } from '../../src/server/features/email/delivery/resume-mail.ts';
import { inClinic } from '../../src/server/platform/context.ts';
import { newEmail } from './clinic.ts';
import { at, openDiary } from './diary.ts';

/** Noon on the Monday before the diary's usual one. */
const NOON = at('12:00', '2027-02-22');

/** A diary whose clock the test moves. The scheduled jobs also run by themselves, at any step. */
export async function openMailingClinic(site, smtp, details = {}) {
  site.setClock(NOON);
  smtp.copyTo(site);
  const diary = await openDiary(site, { phone: '0117 496 0000', ...details });
  const ada = await diary.desk.patch(`clients/${diary.client.id}`, { email: newEmail('ada') });
  const log = () =>
    inClinic(site.platform, { clinicId: diary.id }, ({ db }) =>
      db.selectFrom('mails').selectAll().orderBy('position').execute(),
    );
  const runJobs = async () => {
    await sendTimelyMail.run(site.platform, {});
    await sendFollowUps.run(site.platform, {});
  };
  async function logIs(isReady) {
    const waiting = (await log()).filter((mail) => !isReady(mail));
    // The queue would wake a retry by the real clock, not by the server's.
    if (waiting.some(({ reason }) => reason)) await resumeMail.run(site.platform);
    return waiting.length === 0;
  }
  const waitForLog = (isReady) =>
    vi.waitUntil(() => logIs(isReady), { timeout: 50_000, interval: 50 });
  const seen = new Set();

  return {
    ...{ ...diary, ada, log, runJobs, waitForLog },
    addMailed: (name, fields = {}) => diary.addClient(name, { email: newEmail(), ...fields }),
    set: (kind, changes) => diary.manager.patch(`automatic-mail/${kind}`, changes),
    move: ({ id }, start) => diary.desk.patch(`appointments/${id}`, { start }),

    /** Goes to a time or on by a duration, runs the jobs, and gives what clients got meanwhile. */
    async mailAfter(when) {
      if (typeof when === 'string') site.setClock(when);
      else site.travel(when);
      await runJobs();
      await waitForLog(({ state }) => state !== 'QUEUED');
      const ids = (await log()).map(({ id }) => id);
      const mails = smtp.received.filter(
        (mail) => !seen.has(mail) && ids.some((id) => mail.messageId.includes(id)),
      );
      for (const mail of mails) seen.add(mail);
      return mails;
    },
  };
}

export const subjects = (mails) => mails.map(({ subject }) => subject);

export function calendarIn({ attachments }) {
  const file = attachments.find(({ mimeType }) => mimeType === 'text/calendar');
  const calendar = new ICAL.Component(ICAL.parse(Buffer.from(file.content).toString()));
  return {
    method: calendar.getFirstPropertyValue('method'),
    events: calendar.getAllSubcomponents('vevent').map((event) => ({
      uid: event.getFirstPropertyValue('uid'),
      sequence: event.getFirstPropertyValue('sequence'),
      status: event.getFirstPropertyValue('status'),
      start: event.getFirstPropertyValue('dtstart').toJSDate().toISOString(),
      attendee: event.getFirstPropertyValue('attendee'),
    })),
  };
}

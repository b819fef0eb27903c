import { AUTOMATIC_LIMITS } from '../../../shared/automatic-mail/kinds.ts';
import type { AutomaticMail, Wording } from '../../../shared/contract/automatic-mail.ts';
import { counted } from '../../../shared/words.ts';

export function hoursInWords(hours: number): string {
  return hours % 24 === 0 ? counted(hours / 24, 'day') : counted(hours, 'hour');
}

export const daysInWords = (days: number): string => counted(days, 'day');

const listed = (parts: string[]): string => new Intl.ListFormat('en-GB').format(parts);

export function whenItGoes({ id, timing }: AutomaticMail): string {
  const { waitMinutes } = AUTOMATIC_LIMITS;
  switch (id) {
    case 'CONFIRMATION':
      return `${waitMinutes} minutes after a booking, with a calendar entry. A series sends one. Online bookings always get theirs, at once.`;
    case 'CHANGE':
      return `${waitMinutes} minutes after a new time, practitioner, service or mode. It updates the calendar entry.`;
    case 'CANCELLATION':
      return `${waitMinutes} minutes after a cancellation. It cancels the calendar entry.`;
    case 'REMINDER':
      return `${listed(timing.toReversed().map(hoursInWords))} before an appointment, with links to confirm or cancel.`;
    case 'PROGRAMME':
      return 'When a programme is activated, to a client who has the portal.';
    case 'MISSED_EXERCISES':
      return `After ${timing[0]} exercise days in a row with nothing logged. Once for each lapse.`;
    case 'RECALL':
      return 'On the day a recall is due, unless the client has booked. Its reason is never sent.';
    case 'OVERDUE_INVOICE':
      return `${listed(timing.map(daysInWords))} after the due date, to the client or relative who pays. Never about an insurer’s invoice or an opening balance.`;
  }
}

export function isBuiltIn({ subject, body, sms }: Wording, builtIn: Wording): boolean {
  return subject === builtIn.subject && body === builtIn.body && sms === builtIn.sms;
}

import { flagInWords } from '../../../../shared/adherence/words.ts';
import type { Reason, ReasonKind } from '../../../../shared/contract/attention.ts';
import type { Format } from '../../../../shared/format.ts';
import { SCALES } from '../../../../shared/outcome-measures.ts';
import { dateInZone } from '../../../../shared/time.ts';
import { counted, dotted } from '../../../../shared/words.ts';
import { SHORT_DATE } from '../../../lib/progress/day-words.ts';
import { whenFlagged } from '../../adherence/flag-words.ts';
import type { Tone } from '../../ui/StatusTag.tsx';
import { daysAgo } from '../time-words.ts';

export const KINDS: Record<ReasonKind, { name: string; tone: Tone }> = {
  PAIN: { name: 'Pain', tone: 'danger' },
  OUTCOME: { name: 'Not improving', tone: 'warning' },
  EXERCISES: { name: 'Not exercising', tone: 'warning' },
  REQUEST: { name: 'New request', tone: 'info' },
  COVER: { name: 'Cap or expiry', tone: 'info' },
  NO_NEXT: { name: 'Not rebooked', tone: 'primary' },
  NOTE: { name: 'Note due', tone: 'neutral' },
  INVOICE: { name: 'Overdue', tone: 'neutral' },
};

interface Reader {
  format: Format;
  today: string;
  zone: string;
}
type Cover = Extract<Reason, { kind: 'COVER' }>;

function coverInWords({ sessions, money, expiresOn }: Cover, { format, today }: Reader): string {
  const isOver = ({ taken, cap }: NonNullable<Cover['money']>): boolean => taken > cap;
  return dotted(
    sessions &&
      (isOver(sessions)
        ? `${sessions.taken} sessions used or booked, but the cap is ${sessions.cap}`
        : `${sessions.used} of ${counted(sessions.cap, 'session')} used`),
    money &&
      (isOver(money)
        ? `${format.money(money.taken)} used or booked, but the cap is ${format.money(money.cap)}`
        : `${format.money(money.used)} of ${format.money(money.cap)} used`),
    expiresOn &&
      `${expiresOn < today ? 'Expired' : 'Expires'} on ${format.date(expiresOn, SHORT_DATE)}`,
  );
}

/** What is the matter, and beside it what helps to place it. */
export function reasonInWords(reason: Reason, reader: Reader): [string, string] {
  const { format, today, zone } = reader;
  const day = (date: string): string => format.date(date, SHORT_DATE);
  const ago = (instant: string): string => daysAgo(dateInZone(instant, zone), today);

  switch (reason.kind) {
    case 'PAIN':
      return [flagInWords(reason.flagged), whenFlagged(reason.flagged, format)];
    case 'OUTCOME': {
      const { measure, first, latest, days, isWorse, complaint } = reason;
      const [from, to] = [format.number(first), format.number(latest)];
      const course = from === to ? `still ${to} after` : `from ${from} to ${to} in`;
      const time = days < 14 ? counted(days, 'day') : counted(Math.floor(days / 7), 'week');
      return [
        `${SCALES[measure].shortName}${isWorse ? ' worse,' : ''} ${course} ${time}`,
        complaint,
      ];
    }
    case 'EXERCISES':
      return [
        `No session since ${day(reason.lastDoneOn)}`,
        `${counted(reason.missed, 'day')} missed`,
      ];
    case 'REQUEST':
      return [`Asked for a programme ${ago(reason.createdAt)}`, ''];
    case 'COVER':
      return [coverInWords(reason, reader), reason.complaint];
    case 'NO_NEXT':
      return [`Last seen ${ago(reason.lastVisit)}`, reason.complaint];
    case 'NOTE':
      return [
        `${reason.hasDraft ? 'A draft' : 'No note'} for the visit on ${day(reason.start)}`,
        reason.count > 1 ? `and ${counted(reason.count - 1, 'later visit')}` : '',
      ];
    case 'INVOICE':
      return [
        `${format.money(reason.owed)} owed${reason.payerName ? ` by ${reason.payerName}` : ''}`,
        dotted(
          reason.count > 1 && counted(reason.count, 'invoice'),
          `due since ${day(reason.dueDate)}`,
        ),
      ];
  }
}

/** The client's own words, where the reason has any. */
export function quoteOf(reason: Reason): string | null {
  if (reason.kind === 'PAIN') return reason.flagged.comment;
  return reason.kind === 'REQUEST' ? reason.description : null;
}

import type { Status } from '../../../../../shared/appointment-status.ts';
import type { FieldOf } from '../../../../../shared/import-kinds.ts';
import { type Cells, faultIn } from '../../records/cells.ts';
import { readInstant } from '../../records/read-moment.ts';
import type { Visit } from './booking.ts';

type Row = Cells<FieldOf<'appointments'>>;

// The first that fits counts, so "did not attend" stands before "attend".
const STATUS_WORDS: [RegExp, Status][] = [
  [
    /^(no ?show|did ?n(o|'|’)t (attend|arrive|show)|not attended|failed to attend|dna|fta|missed|absent)\b/,
    'NO_SHOW',
  ],
  [
    /\bcancell?(ed|ation)?\b|^(rescheduled|could not attend|unable to attend|cna|uta)\b/,
    'CANCELLED',
  ],
  [/^(completed?|attended|seen|done|finished|checked out|paid|invoiced)\b/, 'COMPLETED'],
  [/^(arrived|checked in|in progress|waiting)$/, 'ARRIVED'],
  [/^confirmed\b/, 'CONFIRMED'],
  [
    /^(booked|scheduled|pending|reserved|unconfirmed|not confirmed|tentative|provisional|upcoming)\b/,
    'BOOKED',
  ],
];

const inWords = (cells: Row): string =>
  (cells.first('status')?.text ?? '')
    .slice(0, 100)
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ');

/** The old system lists it, but it was struck from the diary there. */
export function isDeleted(cells: Row): boolean {
  const isMarked = /^(archived|deleted|never booked)$/.test(inWords(cells));
  return (
    isMarked || (cells.flag('deleted') && !readStatus(cells).status?.match(/CANCELLED|NO_SHOW/))
  );
}

export function readStatus(
  cells: Row,
): Pick<Visit, 'status' | 'cancelledAt' | 'cancellationReason'> {
  const cell = cells.first('status');
  const words = inWords(cells);
  const said = STATUS_WORDS.find(([pattern]) => pattern.test(words))?.[1];
  // It may mean cancelled, and then a guess would block the time and remind the client.
  if (cell && !said)
    throw faultIn(
      cell,
      'is not one of booked, confirmed, arrived, completed, cancelled and no-show',
    );

  const isCancelled = cells.flag('cancelledAt');
  const marked = isCancelled ? 'CANCELLED' : cells.flag('noShow') ? 'NO_SHOW' : undefined;
  // A time of cancelling can be left over from one that was taken back.
  const status = said && said !== 'BOOKED' ? said : (marked ?? said);
  if (status !== 'CANCELLED') return { status };
  const hasTime = /\d\D\d|\d{5}/.test(cells.first('cancelledAt')?.text ?? '');
  return {
    status,
    cancelledAt: hasTime ? readInstant(cells, 'cancelledAt') : undefined,
    cancellationReason: cells.text('cancellationReason', 500),
  };
}

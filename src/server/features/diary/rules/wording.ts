import type { Clash } from '../../../../shared/contract/diary.ts';
import { conflict, type ApiError } from '../../../../shared/errors.ts';
import { practitionerName, type Directory } from './directory.ts';
import type { DraftSession, Obstacle } from './draft.ts';
import { isoSpan, type Span } from './spans.ts';

type Reader = Pick<Directory, 'clock' | 'locale'>;

// Making a format takes a hundred times longer than using one.
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** Such as "Mon, 1 Mar 2027, 09:00–09:30", in clinic time. */
export function describeSpan({ clock, locale }: Reader, { start, end }: Span): string {
  const format =
    dateFormats.get(locale) ??
    new Intl.DateTimeFormat(locale, {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      year: 'numeric',
      timeZone: 'UTC',
    });
  dateFormats.set(locale, format);
  const { date, time } = clock.read(start);
  return `${format.format(Date.parse(date))}, ${time}–${clock.read(end).time}`;
}

export function describeClashes(directory: Directory, obstacles: Obstacle[]): Clash[] {
  return obstacles.map(({ kind, session }) => ({
    kind,
    message: clashMessage(directory, { kind, session }),
    sessionId: session.id,
    ...isoSpan(session),
  }));
}

const MOST_CLASHES_LISTED = 50;

export function clashError(directory: Directory, obstacles: Obstacle[]): ApiError {
  const clashes = describeClashes(directory, obstacles.slice(0, MOST_CLASHES_LISTED));
  const others = obstacles.length - 1;
  const more =
    others === 0
      ? ''
      : others === 1
        ? ' There is 1 more clash.'
        : ` There are ${others} more clashes.`;
  return conflict('CLASH', clashes[0]!.message + more, { clashes });
}

export function refuseClashes(directory: Directory, obstacles: Obstacle[]): void {
  if (obstacles.length > 0) throw clashError(directory, obstacles);
}

function clashMessage(directory: Directory, { kind, session }: Obstacle): string {
  const practitioner = practitionerName(directory, session.practitionerId);
  const service = directory.services.get(session.serviceId)!.name;
  const when = describeSpan(directory, session);
  const what =
    session.capacity > 1
      ? `the class ${service}`
      : (session.attendees[0]?.clientName ?? 'another of these appointments');
  switch (kind) {
    case 'PRACTITIONER':
      return `${practitioner} already has ${what} on ${when}${describeBuffers(session)}.`;
    case 'ROOM':
      return `${directory.rooms.get(session.roomId!)!.name} is taken by ${practitioner} with ${what} on ${when}${describeBuffers(session)}.`;
    case 'CLASS_FULL':
      return `${service} with ${practitioner} on ${when} is full: it has ${session.capacity} places.`;
    case 'ALREADY_IN_CLASS':
      return `This client already has a place in ${service} on ${when}.`;
  }
}

function describeBuffers({
  bufferBeforeMinutes: before,
  bufferAfterMinutes: after,
}: DraftSession): string {
  const buffers = [before > 0 && `${before} min before`, after > 0 && `${after} min after`].filter(
    Boolean,
  );
  return buffers.length > 0 ? `, with ${buffers.join(' and ')} kept free` : '';
}

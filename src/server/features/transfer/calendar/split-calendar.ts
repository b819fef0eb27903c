import ICAL from 'ical.js';
import { RowFault } from '../records/record-row.ts';
import { assertRowCount, unreadable } from '../tables/table.ts';

/** An event or a zone, unparsed, so that a damaged one spoils no other and has a line to name. */
export interface Part {
  line: number;
  lines: string[];
}

export interface CalendarParts {
  events: Part[];
  zones: Part[];
  /** The zone in which the calendar's owner sees it, where the file says. */
  ownZone?: string;
}

export function splitCalendar(text: string): CalendarParts {
  if (!/END:VCALENDAR\W*$/i.test(text.trimEnd().slice(-100)))
    throw unreadable('The calendar is cut off before its end. Export it again.');
  const parts: CalendarParts = { events: [], zones: [] };
  let open: Part | undefined;
  for (const [index, line] of text.split('\n').entries()) {
    const [, edge, name] = /^(BEGIN|END):(VEVENT|VTIMEZONE)\s*$/i.exec(line.slice(0, 100)) ?? [];
    if (edge?.toUpperCase() === 'BEGIN') {
      open = { line: index + 1, lines: [] };
      parts[name!.toUpperCase() === 'VEVENT' ? 'events' : 'zones'].push(open);
      assertRowCount(parts.events.length);
    }
    if (line) open?.lines.push(edge ? line.trimEnd() : line);
    if (!open) parts.ownZone ??= /^X-WR-TIMEZONE[^:]*:(.+)/i.exec(line)?.[1]?.trim();
    if (edge?.toUpperCase() === 'END') open = undefined;
  }
  return parts;
}

export function parsePart({ lines }: Part): ICAL.Component {
  const text = lines
    .join('\n')
    .replace(/\n[ \t]/g, '')
    .replace(/(?<![ \t])[ \t]+$/gm, '')
    // Exchange has been seen to close the quote after the time.
    .replace(/^(DT(?:START|END);TZID=)"([^"\n]*):(\d{8}T\d{6})"$/gm, '$1"$2":$3');
  try {
    return ICAL.Component.fromString(text);
  } catch {
    throw new RowFault('The event is damaged, and cannot be read.');
  }
}

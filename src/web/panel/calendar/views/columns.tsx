import type { Practitioner } from '../../../../shared/contract/team.ts';
import { fullName } from '../../../../shared/names.ts';
import { fillsDay, inWords } from '../diary/describe.ts';
import {
  entriesOn,
  isSettled,
  practitionerOf,
  workingSpans,
  type Entry,
} from '../diary/entries.ts';
import type { ClinicTime } from '../diary/use-clinic-time.ts';
import type { GridColumn, GridItem } from '../grid/types.ts';
import { gapsBetween, type Span } from '../grid/wall-clock.ts';
import { PractitionerHeading, RoomHeading } from './Headings.tsx';
import type { ViewProps } from './view-props.ts';

export type Item = Entry & GridItem;

export interface DiaryColumn extends GridColumn<Item> {
  /** What something that is put in this column takes from it. */
  gives: { practitionerId: string } | { roomId: string | null };
}

type Source = Omit<ViewProps, 'address'>;

function toItem(entry: Entry, time: ClinicTime): Item {
  const { session } = entry;
  // Until a move is saved, a second one would be made on the version before it.
  const isSaving = 'isSaving' in (session ?? entry.timeOff);
  return {
    ...entry,
    label: inWords(entry, time),
    behind: !session,
    fixed: isSaving || (session ? isSettled(session) : fillsDay(entry)),
  };
}

const outside = (working: Span[], { isLoading }: Source): Span[] =>
  isLoading ? [] : gapsBetween(working);

/** A column for each practitioner on each date. */
export function practitionerColumns(source: Source, time: ClinicTime): DiaryColumn[] {
  const { dates, diary, practitioners } = source;
  const ids = new Set(practitioners.map(({ id }) => id));
  const sessions = diary.sessions.filter(({ practitionerId }) => ids.has(practitionerId));
  const all = entriesOn(dates, { ...diary, sessions }, time.zone);

  function column(date: string, practitioner: Practitioner): DiaryColumn {
    const practitionerId = practitioner.id;
    const entries = all.filter((e) => e.date === date && practitionerOf(e) === practitionerId);
    const working = workingSpans(diary, { date, practitionerId }, time.zone);
    return {
      id: `${dates.indexOf(date)} ${practitionerId}`,
      date,
      gives: { practitionerId },
      label: `${fullName(practitioner)}, ${time.day(date)}`,
      heading: <PractitionerHeading {...source} {...{ practitioner, date, entries, working }} />,
      shaded: outside(working, source),
      items: entries.map((entry) => toItem(entry, time)),
    };
  }
  return dates.flatMap((date) => practitioners.map((one) => column(date, one)));
}

/** A column for each room, with everyone's sessions: a room is busy whoever is in it. */
export function roomColumns(source: Source, time: ClinicTime): DiaryColumn[] {
  const { dates, diary, resources } = source;
  const all = entriesOn(dates, { ...diary, timeOff: [] }, time.zone);
  const rooms = resources.rooms.filter(
    ({ id, archived }) => !archived || diary.sessions.some(({ roomId }) => roomId === id),
  );
  return dates.flatMap((date) => {
    const shaded = outside(workingSpans(diary, { date }, time.zone), source);
    return [...rooms, { id: null, name: 'No room' }].map(({ id: roomId, name }) => {
      const entries = all.filter((e) => e.date === date && e.session?.roomId === roomId);
      return {
        id: `${dates.indexOf(date)} ${roomId}`,
        date,
        gives: { roomId },
        label: `${name}, ${time.day(date)}`,
        heading: <RoomHeading name={name} entries={entries} />,
        shaded,
        items: entries.map((entry) => toItem(entry, time)),
      };
    });
  });
}

/** Where the day's work begins: the first working hour, or an earlier appointment. */
export function firstBusyMinute(columns: DiaryColumn[]): number | undefined {
  const starts = columns.flatMap(({ shaded, items }) => [
    ...gapsBetween(shaded).map(({ start }) => start),
    ...items.filter(({ session, start }) => session && start >= 0).map(({ start }) => start),
  ]);
  return starts.length > 0 ? Math.min(...starts) : undefined;
}

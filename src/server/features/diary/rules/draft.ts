import { randomUUID } from 'node:crypto';
import { isLive } from '../../../../shared/appointment-status.ts';
import type { Clash } from '../../../../shared/contract/diary.ts';
import type { Entry } from './entry.ts';
import { isSameSlot, slotOf, type Slot } from './slot.ts';
import { busySpan, overlaps } from './spans.ts';

export interface DraftSession extends Slot {
  id: string;
  scheduled: boolean;
  squeezeIn: boolean;
  imported: boolean;
  version: number;
  /** Those who hold a place. One who is placed by this draft has no name in it. */
  attendees: { id: string; clientId: string; clientName?: string }[];
}

const RESOURCES = ['practitionerId', 'roomId'] as const;
type Resource = (typeof RESOURCES)[number];

export interface Obstacle {
  kind: Clash['kind'];
  session: DraftSession;
}

/** What to do about another session in the way: refuse, or overlap it and mark why. */
export type OnOverlap = 'REFUSE' | 'SQUEEZE_IN' | 'IMPORT';

export function onOverlap(squeezeIn: boolean | undefined): OnOverlap {
  return squeezeIn ? 'SQUEEZE_IN' : 'REFUSE';
}

export function holdsTime({ scheduled, attendees }: DraftSession): boolean {
  return scheduled || attendees.length > 0;
}

/**
 * A piece of the diary in memory, on which every rule of booking is decided. A verb loads the
 * sessions near its times, tries its changes here and saves the draft; a preview does the same and
 * does not save. So one booking and five hundred take the same few queries.
 *
 * A method that returns obstacles has changed nothing if there are any.
 */
export class Draft {
  readonly storedSessions: ReadonlyMap<string, DraftSession>;
  readonly storedEntries: ReadonlyMap<string, Entry>;
  readonly sessions: Map<string, DraftSession>;
  readonly entries: Map<string, Entry>;
  /** The sessions that this draft put over another. */
  readonly squeezedIds = new Set<string>();

  constructor(sessions: DraftSession[], entries: Entry[] = []) {
    this.storedSessions = new Map(sessions.map((session) => [session.id, session]));
    this.storedEntries = new Map(entries.map((entry) => [entry.id, entry]));
    this.sessions = new Map(this.storedSessions);
    this.entries = new Map(this.storedEntries);
  }

  sessionOf({ sessionId }: Entry): DraftSession {
    return this.sessions.get(sessionId)!;
  }

  /** The class that a booking of this slot would join: one with a place, if there is a choice. */
  classAt({ serviceId, practitionerId, start }: Slot): DraftSession | undefined {
    const classes = this.#held().filter(
      (session) =>
        session.capacity > 1 &&
        session.start === start &&
        session.serviceId === serviceId &&
        session.practitionerId === practitionerId,
    );
    return classes.find(({ attendees, capacity }) => attendees.length < capacity) ?? classes[0];
  }

  /** Gives up an appointment's place, so that others in the same change can take it. */
  vacate({ id, sessionId }: Entry): void {
    const session = this.sessions.get(sessionId);
    if (!session) return;
    this.sessions.set(sessionId, {
      ...session,
      attendees: session.attendees.filter((each) => each.id !== id),
    });
  }

  /** Changes an appointment where it is. One that takes its time back may find it gone. */
  update(entry: Entry, overlap: OnOverlap = 'REFUSE'): Obstacle[] {
    const session = this.sessionOf(entry);
    const hasPlace = session.attendees.some(({ id }) => id === entry.id);
    if (isLive(entry.status) && !hasPlace) return this.place(entry, session, overlap);
    if (!isLive(entry.status)) this.vacate(entry);
    this.entries.set(entry.id, entry);
    return [];
  }

  /** Puts a new or stored appointment at a slot: in the class that is there, or a session of its own. */
  place(entry: Entry, slot: Slot, overlap: OnOverlap): Obstacle[] {
    const former = this.sessions.get(entry.sessionId);
    this.vacate(entry);
    const session = this.#sessionFor(entry, slot);
    const obstacles = this.#admit(entry, session, slot, overlap);
    if (obstacles.length > 0 && former) this.sessions.set(former.id, former);
    return obstacles;
  }

  /** Opens a class that holds its time without attendees. */
  schedule(slot: Slot, overlap: OnOverlap): Obstacle[] {
    return this.move({ ...emptySession(slot), scheduled: true }, slot, overlap);
  }

  /** Puts a session at a slot, with everyone in it. */
  move(session: DraftSession, slot: Slot, overlap: OnOverlap): Obstacle[] {
    const placed = { ...session, ...slotOf(slot) };
    const wanted = busySpan(slot, slot);

    const contested = this.#held()
      .filter((other) => other.id !== session.id && overlaps(wanted, busySpan(other, other)))
      .map((other) => ({
        other,
        shared: RESOURCES.filter(
          (resource) => slot[resource] !== null && slot[resource] === other[resource],
        ),
      }))
      .filter(({ shared }) => shared.length > 0);
    const obstacles = contested.flatMap(({ other, shared }): Obstacle[] => {
      // An overlap that was accepted before is not asked about again for a change of room or mode.
      const resource = shared.find(
        (each) => !this.#keeps(placed, each) || !this.#keeps(other, each),
      );
      return resource
        ? [{ kind: resource === 'roomId' ? 'ROOM' : 'PRACTITIONER', session: other }]
        : [];
    });
    const overlapping = obstacles.length > 0;
    if (overlapping && overlap === 'REFUSE')
      return obstacles.sort((a, b) => a.session.start - b.session.start);

    const keepsItsMark = contested.length > obstacles.length;
    if (overlapping && overlap === 'SQUEEZE_IN') this.squeezedIds.add(session.id);
    this.sessions.set(session.id, {
      ...placed,
      squeezeIn: (keepsItsMark && session.squeezeIn) || this.squeezedIds.has(session.id),
      imported: (keepsItsMark && session.imported) || (overlapping && overlap === 'IMPORT'),
    });
    return [];
  }

  /** It held this practitioner or room, for this same time, before the draft began. */
  #keeps(session: DraftSession, resource: Resource): boolean {
    const stored = this.storedSessions.get(session.id);
    if (!stored || !holdsTime(stored)) return false;
    const [was, is] = [busySpan(stored, stored), busySpan(session, session)];
    return stored[resource] === session[resource] && was.start === is.start && was.end === is.end;
  }

  #sessionFor(entry: Entry, slot: Slot): DraftSession {
    const own = this.sessions.get(entry.sessionId);
    const staysPut = own !== undefined && isSameSlot(own, slot);
    if (staysPut && holdsTime(own)) return own;
    // A class never follows one attendee, because its register may list others who cancelled.
    const canBringOwn = own !== undefined && (staysPut || own.capacity === 1);
    return this.classAt(slot) ?? (canBringOwn ? own : emptySession(slot));
  }

  #admit(entry: Entry, session: DraftSession, slot: Slot, overlap: OnOverlap): Obstacle[] {
    const { id, clientId } = entry;
    const joined = { ...session, attendees: [...session.attendees, { id, clientId }] };
    if (!isLive(entry.status)) {
      this.sessions.set(session.id, session);
    } else if (holdsTime(session)) {
      if (session.attendees.some((each) => each.clientId === clientId))
        return [{ kind: 'ALREADY_IN_CLASS', session }];
      if (joined.attendees.length > session.capacity) return [{ kind: 'CLASS_FULL', session }];
      this.sessions.set(session.id, joined);
    } else {
      const obstacles = this.move(joined, slot, overlap);
      if (obstacles.length > 0) return obstacles;
    }
    this.entries.set(id, { ...entry, sessionId: session.id });
    return [];
  }

  #held(): DraftSession[] {
    return [...this.sessions.values()].filter(holdsTime);
  }
}

function emptySession(slot: Slot): DraftSession {
  const flags = { scheduled: false, squeezeIn: false, imported: false };
  return { ...slotOf(slot), ...flags, id: randomUUID(), version: 1, attendees: [] };
}

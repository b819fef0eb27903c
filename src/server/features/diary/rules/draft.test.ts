import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLive } from '../../../../shared/appointment-status.ts';
import { Draft, holdsTime } from './draft.ts';
import { newEntry } from './entry.ts';
import { busySpan, MINUTE, overlaps } from './spans.ts';

const slots = fc
  .record({
    quarter: fc.integer({ min: 0, max: 5 }),
    practitionerId: fc.constantFrom('ann', 'bo'),
    roomId: fc.constantFrom(null, 'gym'),
    capacity: fc.constantFrom(1, 2),
    bufferAfterMinutes: fc.constantFrom(0, 10),
  })
  .map(({ quarter, ...slot }) => ({
    ...{ ...slot, serviceId: `for ${slot.capacity}`, mode: 'IN_PERSON', bufferBeforeMinutes: 0 },
    start: quarter * 15 * MINUTE,
    end: (quarter + 2) * 15 * MINUTE,
  }));

const steps = fc.record({
  kind: fc.constantFrom(
    'book',
    'book',
    'move',
    'change room',
    'move session',
    'cancel',
    'restore',
    'save',
  ),
  slot: slots,
  which: fc.nat(),
  overlap: fc.constantFrom('REFUSE', 'REFUSE', 'SQUEEZE_IN'),
});

function apply(draft, { kind, slot, which, overlap }) {
  const entry = [...draft.entries.values()][which % draft.entries.size];
  if (kind === 'book' || !entry)
    return draft.place(newEntry({ clientId: `client ${which % 4}` }), slot, overlap);
  if (kind === 'cancel') return draft.update({ ...entry, status: 'CANCELLED' });
  if (!isLive(entry.status)) return draft.update({ ...entry, status: 'BOOKED' }, overlap);
  const session = draft.sessionOf(entry);
  if (kind === 'move') return draft.place(entry, slot, overlap);
  if (kind === 'change room')
    return draft.move(session, { ...session, roomId: slot.roomId }, overlap);
  return draft.move(session, { ...slot, capacity: session.capacity }, overlap);
}

test('no run of changes leaves an unmarked overlap, an overfull class or an appointment without its place', () => {
  fc.assert(
    fc.property(fc.array(steps, { maxLength: 60, size: 'max' }), (run) => {
      let draft = new Draft([]);
      for (const step of run) {
        if (step.kind === 'save')
          draft = new Draft([...draft.sessions.values()], [...draft.entries.values()]);
        else apply(draft, step);
        expect(faultsIn(draft)).toEqual([]);
      }
    }),
    { seed: 20270301, numRuns: 500 },
  );
});

function faultsIn(draft) {
  const held = [...draft.sessions.values()].filter(holdsTime);
  const unmarked = held.filter(({ squeezeIn }) => !squeezeIn);
  const clash = (a, b) =>
    a !== b &&
    (a.practitionerId === b.practitionerId || (a.roomId && a.roomId === b.roomId)) &&
    overlaps(busySpan(a, a), busySpan(b, b));
  const places = ({ id }) =>
    held.filter(({ attendees }) => attendees.some((each) => each.id === id));
  return [
    ...unmarked.filter((a) => unmarked.some((b) => clash(a, b))),
    ...held.filter(({ attendees, capacity }) => attendees.length > capacity),
    ...[...draft.entries.values()].filter(
      (entry) =>
        places(entry)
          .map(({ id }) => id)
          .join() !== (isLive(entry.status) ? entry.sessionId : ''),
    ),
  ];
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lessHeld } from './less-held.ts';

const service = { serviceId: 'visit', bufferBeforeMinutes: 0, bufferAfterMinutes: 0 };
const slotAt = (start) => ({ practitionerId: 'maya', start, end: start + 2 });
const hold = (start, length = 2) => ({
  ...{ serviceId: 'visit', practitionerId: 'maya', start },
  busy: { start, end: start + length },
});

test('holds after the oldest never take a practitioner below half of their slots', () => {
  const time = fc.nat(40);
  const holds = fc.array(fc.tuple(time, fc.integer({ min: 1, max: 10 })), { maxLength: 40 });
  fc.assert(
    fc.property(fc.uniqueArray(time, { maxLength: 40 }), holds, (starts, spans) => {
      const [slots, all] = [starts.map(slotAt), spans.map((span) => hold(...span))];
      const { open, ignored } = lessHeld(slots, all, service);
      const afterOldest = lessHeld(slots, all.slice(0, 1), service).open.length;
      expect(open.length).toBeGreaterThanOrEqual(Math.min(afterOldest, slots.length / 2));
      for (const { busy } of all.filter((each) => !ignored.includes(each)))
        expect(open.filter(({ start, end }) => start < busy.end && busy.start < end)).toEqual([]);
    }),
    { seed: 8 },
  );
});

test('a hold on a class takes one place', () => {
  const slots = [{ ...slotAt(0), placesLeft: 3 }];
  expect(lessHeld(slots, [hold(0), hold(0)], service).open).toMatchObject([{ placesLeft: 1 }]);
});

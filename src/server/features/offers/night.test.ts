import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { expect, test } from 'vitest';
import { endOfNight } from './night.ts';

const ZONES = ['Europe/London', 'America/Santiago', 'Australia/Lord_Howe', 'Asia/Kolkata'];

test('the night ends at the next 08:00 of the clinic’s clock, whatever the clocks do', () => {
  const minuteOf2027 = fc.nat(365 * 24 * 60);
  fc.assert(
    fc.property(minuteOf2027, fc.constantFrom(...ZONES), (minutes, zone) => {
      const now = Temporal.Instant.from('2027-01-01T00:00Z').add({ minutes });
      const { hour } = now.toZonedDateTimeISO(zone);
      const end = endOfNight(now, zone);
      expect(end === undefined).toBe(hour >= 8 && hour < 21);
      if (!end) return;
      const morning = Temporal.Instant.from(end);
      expect(morning.toZonedDateTimeISO(zone).toPlainTime().toString()).toBe('08:00:00');
      expect(now.until(morning).total('hours')).toBeGreaterThan(0);
      expect(now.until(morning).total('hours')).toBeLessThanOrEqual(12);
    }),
    { seed: 21, numRuns: 300 },
  );
});

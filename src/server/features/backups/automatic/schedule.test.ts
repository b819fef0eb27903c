import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { expect, test } from 'vitest';
import { readConfig } from '../../../platform/config.ts';
import { datedName } from '../destination.ts';
import { latestNight } from './latest-night.ts';
import { outdated } from './rotation.ts';

const nameOf = (day) => datedName('kinehub-nightly-', `${day}T03:00:00Z`);

test('after months of nights, a week of days and four weeks are left', () => {
  let kept = ['kinehub-nightly-mine.zip'];
  for (let night = 0; night < 100; night += 1) {
    kept.push(nameOf(Temporal.PlainDate.from('2027-01-01').add({ days: night })));
    const gone = outdated(kept, { days: 7, weeks: 4 });
    kept = kept.filter((name) => !gone.includes(name));
  }
  const days = '03-14 03-21 03-28 04-03 04-04 04-05 04-06 04-07 04-08 04-09 04-10'.split(' ');
  expect(kept).toEqual(['kinehub-nightly-mine.zip', ...days.map((day) => nameOf(`2027-${day}`))]);
});

test('a long stop costs no backup', () => {
  const names = ['2025-01-01', '2025-01-02', '2027-06-01'].map(nameOf);
  expect(outdated(names, { days: 3, weeks: 0 })).toEqual([]);
});

test('the latest night is at most a day ago, and is its own latest night', () => {
  const moments = fc.integer({ min: 0, max: 365 * 96 });
  const zones = fc.constantFrom('Europe/London', 'America/Santiago', 'Australia/Lord_Howe');
  fc.assert(
    fc.property(moments, zones, fc.integer({ min: 0, max: 23 }), (quarters, zone, hour) => {
      const now = Temporal.Instant.from('2027-01-01T00:00Z').add({ minutes: 15 * quarters });
      const night = Temporal.Instant.from(latestNight(now, zone, hour));
      expect(now.since(night).total('hours')).toBeGreaterThanOrEqual(0);
      expect(now.since(night).total('hours')).toBeLessThan(25);
      expect(latestNight(night, zone, hour)).toBe(night.toString());
    }),
    { seed: 34, numRuns: 200 },
  );
});

test('an hour that the clocks skip still has its night', () => {
  const morning = Temporal.Instant.from('2027-03-28T06:00Z');
  expect(latestNight(morning, 'Europe/Berlin', 2)).toBe('2027-03-28T01:00:00Z');
});

test('nightly backups are on for the embedded database, and wherever a place is named', () => {
  const nightly = (settings) => readConfig(settings).backup.nightly;
  const DATABASE_URL = 'postgres://localhost/kinehub';
  expect(nightly({})).toBe(true);
  expect(nightly({ BACKUP_NIGHTLY: 'off' })).toBe(false);
  expect(nightly({ DATABASE_URL })).toBe(false);
  expect(nightly({ DATABASE_URL, BACKUP_DIR: 'elsewhere' })).toBe(true);
  expect(() => nightly({ BACKUP_S3_BUCKET: 'safe' })).toThrow(
    'also need BACKUP_S3_ACCESS_KEY_ID, BACKUP_S3_SECRET_ACCESS_KEY',
  );
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SIDES } from '../dosage.ts';
import { changesInWords, isSameContent } from './changes.ts';
import { mergeDrafts } from './merge.ts';
import { tidied } from './prescriptions.ts';
import { exerciseSeconds, sessionInWords, sessionSeconds } from './session-time.ts';

const holds = (...property) => fc.assert(fc.property(...property), { seed: 7, numRuns: 200 });
const upTo = (max) => fc.integer({ min: 1, max });
const weekday = upTo(7);
const NAMES = [...'abcde'].map((id) => ({ id, name: id.toUpperCase() }));

const prescription = fc.record(
  {
    exerciseId: fc.constantFrom(...'abcde'),
    sets: upTo(20),
    repetitions: upTo(200),
    holdSeconds: upTo(600),
    restSeconds: upTo(600),
    durationSeconds: upTo(7200),
    side: fc.constantFrom(...SIDES),
    weekdays: fc.uniqueArray(weekday),
    timesPerDay: upTo(12),
    cue: fc.constantFrom('', 'Slowly', 'Breathe'),
  },
  { requiredKeys: ['exerciseId'] },
);
const prescriptions = fc.array(prescription, { maxLength: 6 });
const draftOf = (exercises, more = {}) => ({
  title: 'Plan',
  description: null,
  startsOn: null,
  endsOn: null,
  exercises: exercises.map((each) => (typeof each === 'string' ? { exerciseId: each } : each)),
  ...more,
});
const draft = fc
  .tuple(prescriptions, fc.constantFrom('Plan', 'Other'))
  .map(([exercises, title]) => draftOf(exercises, { title }));

describe('the time a session takes', () => {
  test('counts repetitions, holds, both sides and the rests between sets', () => {
    expect(exerciseSeconds({ sets: 3, repetitions: 10, restSeconds: 30 })).toBe(20 + 120 + 60);
    expect(exerciseSeconds({ repetitions: 3, holdSeconds: 26, side: 'EACH' })).toBe(20 + 180);
    expect(exerciseSeconds({ durationSeconds: 600, restSeconds: 60 })).toBe(620);
  });

  test('is a range where the days differ, and leaves out days of rest', () => {
    const walk = { durationSeconds: 580, weekdays: [1, 3] };
    expect(sessionInWords([])).toBe('');
    expect(sessionInWords([walk])).toBe('About 10 min');
    expect(sessionInWords([walk, { durationSeconds: 100 }])).toBe('2 to 12 min');
  });

  test('is the sum of its parts, in any order', () => {
    holds(prescriptions, prescriptions, weekday, (a, b, day) => {
      const whole = sessionSeconds([...b, ...a].reverse(), day);
      expect(whole).toBe(sessionSeconds(a, day) + sessionSeconds(b, day));
    });
  });

  test('never falls when more is prescribed, and does not depend on the times a day', () => {
    const amount = fc.constantFrom('sets', 'repetitions', 'holdSeconds', 'restSeconds');
    holds(prescription, amount, (dosage, name) => {
      const seconds = exerciseSeconds(dosage);
      const more = { ...dosage, [name]: (dosage[name] ?? 0) + 1 };
      expect(Number.isInteger(seconds) && seconds > 0).toBe(true);
      expect(exerciseSeconds(more)).toBeGreaterThanOrEqual(seconds);
      expect(exerciseSeconds({ ...dosage, side: 'EACH' })).toBeGreaterThanOrEqual(seconds);
      expect(exerciseSeconds({ ...dosage, timesPerDay: 3 })).toBe(seconds);
    });
  });
});

describe('what changed', () => {
  const changes = (before, after) => changesInWords(before, after, NAMES, (date) => date);

  test('is said for any two versions that differ, and for no others', () => {
    holds(draft, draft, (a, b) => {
      expect(changes(a, b).length === 0).toBe(isSameContent(a, b));
      expect(changes(a, { ...a, exercises: a.exercises.map(tidied) })).toEqual([]);
    });
  });

  test('names only the part of a dosage that differs', () => {
    const before = draftOf([{ exerciseId: 'a', sets: 2, holdSeconds: 5, cue: 'Slowly' }, 'b', 'c']);
    const after = draftOf([
      { exerciseId: 'c', weekdays: [1, 4] },
      { exerciseId: 'a', sets: 2 },
    ]);
    expect(changes(before, after)).toEqual([
      'C: now Mon, Thu (was every day)',
      'A: no longer hold 5 s',
      'A: removed the cue',
      'Removed B',
      'Changed the order',
    ]);
  });
});

describe('merging two tabs’ drafts', () => {
  test('gives the changed one where only one changed, or both alike', () => {
    holds(draft, draft, (base, changed) => {
      expect(isSameContent(mergeDrafts(base, changed, base), changed)).toBe(true);
      expect(isSameContent(mergeDrafts(base, base, changed), changed)).toBe(true);
      expect(isSameContent(mergeDrafts(base, changed, changed), changed)).toBe(true);
    });
  });

  test('loses no exercise that either added', () => {
    holds(draft, draft, draft, (base, mine, theirs) => {
      const ids = ({ exercises }) => exercises.map(({ exerciseId }) => exerciseId);
      const added = [...ids(mine), ...ids(theirs)].filter((id) => !ids(base).includes(id));
      expect(ids(mergeDrafts(base, mine, theirs))).toEqual(expect.arrayContaining(added));
    });
  });

  test('keeps both sides’ fields, their order, and an exercise that one removed and one changed', () => {
    const base = draftOf(['a', 'b', 'c']);
    const mine = draftOf([{ exerciseId: 'a', sets: 3 }, 'd'], { title: 'Mine' });
    const [b, c] = [{ exerciseId: 'b', sets: 5 }, 'c'];
    const theirs = draftOf([b, { exerciseId: 'a', cue: 'Slowly' }, c], { endsOn: '2027-04-01' });
    expect(mergeDrafts(base, mine, theirs)).toEqual(
      draftOf([b, { exerciseId: 'a', sets: 3, cue: 'Slowly' }, 'd'], {
        title: 'Mine',
        endsOn: '2027-04-01',
      }),
    );
  });
});

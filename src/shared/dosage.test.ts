import { expect, test } from 'vitest';
import { Dosage, dosageInWords } from './dosage.ts';

test.each([
  [{}, ''],
  [{ sets: 1, repetitions: 1 }, '1 set of 1 rep'],
  [{ sets: 2 }, '2 sets'],
  [{ sets: 2, durationSeconds: 90 }, '2 sets of 1 min 30 s'],
  [{ repetitions: 10, durationSeconds: 120 }, '10 reps in 2 min'],
  [{ weekdays: [], load: '' }, ''],
  [{ weekdays: [1, 2, 3, 4, 5, 6, 7], timesPerDay: 3 }, '3 times a day · every day'],
  [
    {
      sets: 3,
      repetitions: 10,
      holdSeconds: 5,
      restSeconds: 60,
      load: '2 kg',
      side: 'EACH',
      timesPerDay: 2,
      weekdays: [5, 1],
    },
    '3 sets of 10 reps · hold 5 s · rest 1 min · 2 kg · each side · twice a day · Mon, Fri',
  ],
])('%j reads as "%s"', (dosage, words) => {
  expect(dosageInWords(Dosage.parse(dosage))).toBe(words);
});

test.each([
  { sets: 0 },
  { sets: 21 },
  { repetitions: 1.5 },
  { weekdays: [8] },
  { weekdays: [1, 1] },
  { load: 'x'.repeat(41) },
])('%j is refused', (dosage) => {
  expect(Dosage.safeParse(dosage).success).toBe(false);
});

import { expect, test } from 'vitest';
import { workingMinutes } from './working-time.ts';

const stretch = (start, end) => ({ start: start * 60_000, end: end * 60_000 });

test('time off is not working time, and overlaps and overtime fill nothing twice', () => {
  const sessions = [stretch(500, 570), stretch(555, 600), stretch(720, 750)];
  expect(workingMinutes([stretch(540, 1020)], [stretch(720, 780)], sessions)).toEqual({
    working: 420,
    booked: 60,
  });
});

test('agrees with counting minute by minute', () => {
  let seed = 32;
  const upTo = (most) => (seed = (seed * 48271) % 2147483647) % most;
  const some = () =>
    Array.from({ length: upTo(5) }, () => upTo(60)).map((at) => stretch(at, at + upTo(30)));
  const has = (stretches, at) => stretches.some(({ start, end }) => start <= at && at < end);

  for (let round = 0; round < 300; round++) {
    const [hours, timeOff, sessions] = [some(), some(), some()];
    const working = Array.from({ length: 90 }, (_, minute) => minute * 60_000).filter(
      (at) => has(hours, at) && !has(timeOff, at),
    );
    expect(workingMinutes(hours, timeOff, sessions)).toEqual({
      working: working.length,
      booked: working.filter((at) => has(sessions, at)).length,
    });
  }
});

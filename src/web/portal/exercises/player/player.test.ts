import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finishTurn, newRun, pauseOrResume } from './moves.ts';
import { endOf, phaseAt, phasesOf } from './phases.ts';
import { isComplete } from './run.ts';

const SEEDED = { seed: 8, numRuns: 200 };
const upTo = (max) => fc.integer({ min: 1, max });
const runOf = (dosage) => newRun({ id: 'knee', versionNumber: 1, exercises: [dosage] }, [0]);

test('each side takes its turn, and a rest comes only between sets', () => {
  fc.assert(
    fc.property(upTo(20), fc.constantFrom('EACH', 'LEFT', undefined), (sets, side) => {
      let run = runOf({ sets, side, restSeconds: 30 });
      const restsAfter = [];
      while (!isComplete(run.attempts[0])) {
        run = finishTurn(run, 1000);
        restsAfter.push(run.timer?.kind === 'rest');
      }
      expect(restsAfter).toHaveLength(side === 'EACH' ? sets * 2 : sets);
      expect(restsAfter.filter(Boolean)).toHaveLength(sets - 1);
      expect(restsAfter.at(-1)).toBe(false);
    }),
    SEEDED,
  );
});

test('a countdown holds each repetition, and a pause of any length takes nothing from it', () => {
  fc.assert(
    fc.property(
      upTo(30),
      upTo(60),
      upTo(3000),
      upTo(1e7),
      (repetitions, holdSeconds, at, pause) => {
        const phases = phasesOf('work', { repetitions, holdSeconds });
        expect(phases.filter(({ isEffort }) => isEffort).map(({ seconds }) => seconds)).toEqual(
          Array(repetitions).fill(holdSeconds),
        );

        const run = { ...runOf({}), timer: { kind: 'work', startedAt: 0 } };
        const paused = pauseOrResume(run, at);
        const { timer } = pauseOrResume(paused, at + pause);
        expect(phaseAt(phases, paused.timer, at + pause)).toEqual(phaseAt(phases, run.timer, at));
        expect(endOf(phases, timer)).toBe(endOf(phases, run.timer) + pause);
        expect(phaseAt(phases, timer, endOf(phases, timer) - 1)?.isEffort).toBe(true);
        expect(phaseAt(phases, timer, endOf(phases, timer))).toBeUndefined();
      },
    ),
    SEEDED,
  );
});

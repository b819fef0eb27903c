import { setTimeout as pause } from 'node:timers/promises';
import { accepted, type Request } from '../http.ts';
import { ms } from '../print.ts';
import type { Finding, Part } from '../run.ts';
import { withServer } from '../server.ts';
import { summarise, timed, timeLoop } from '../timing.ts';
import { enterClinic, type Clinic } from '../work/clinic.ts';
import { day } from '../work/desk.ts';
import { EXPORTS, yearsReport } from '../work/overviews.ts';
import { listReports } from '../work/time-overviews.ts';

const ASKED_EVERY_MS = 100;
/** On a machine too slow for the beat, the queue would grow and the long work never end. */
const MOST_ASKED = 300;

/** The day is asked for on a beat, answered or not: else one long wait would count only once. */
async function diaryDuring(work: string, clinic: Clinic, long: Request[]): Promise<Finding> {
  const done = timed(async () => {
    for (const request of long) await accepted(clinic.send, request);
  });
  const days: Promise<number>[] = [];
  // A request that fails was never answered, which is as slow as can be.
  do days.push(timed(() => accepted(clinic.send, day(clinic, days.length))).catch(() => Infinity));
  while (days.length < MOST_ASKED && !(await Promise.race([done, pause(ASKED_EVERY_MS, 0)])));

  const [taken, total] = await Promise.all([Promise.all(days), done]);
  const { p95 } = summarise(taken);
  return {
    work,
    target: 'p95 under 250 ms',
    figure: `${ms(p95)} ms, over ${(total / 1000).toFixed(1)} s`,
    met: p95 < 250,
  };
}

export const busy: Part = {
  title: 'The diary’s day while long work runs',
  databases: ['embedded'],
  measure: async ({ seeds, database }) =>
    withServer(await seeds.get('usual', database), async ({ url }) => {
      const clinic = await enterClinic(url);
      const { send, today } = clinic;
      await timeLoop({ warmUp: 0, turns: 30, seconds: 2 }, (turn) =>
        accepted(send, day(clinic, turn)),
      );
      const reports = (await listReports(send)).map(({ name }) => yearsReport(name, today));
      return [
        await diaryDuring('Each report over a year, in a row', clinic, reports),
        await diaryDuring('The export of all clients', clinic, [EXPORTS.clients]),
        await diaryDuring('The export of all appointments', clinic, [EXPORTS.appointments]),
      ];
    }),
};

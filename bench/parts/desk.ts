import { ms } from '../print.ts';
import { BOTH, type Finding, type Part } from '../run.ts';
import type { Timing } from '../timing.ts';
import { DESK_LABELS, DESK_WORK } from '../work/desk.ts';
import { timeDesk, type DeskTimings } from '../work/time-desk.ts';

export const PAGE_LABEL = 'A client’s page, all four requests';
export const SLOTS_LABEL = 'Free slots for anyone over 31 days';

const both = ({ median, p95 }: Timing): string => `${ms(median)}, p95 ${ms(p95)}`;

function withinP95(work: string, timing: Timing, most: number): Finding {
  return { work, target: `p95 under ${most}`, figure: both(timing), met: timing.p95 < most };
}

function judgeDesk({ product, floor, page, slots }: DeskTimings): Finding[] {
  return [
    ...DESK_WORK.map((name) => {
      const [{ median, p95 }, least] = [product[name], floor[name].median];
      return {
        work: DESK_LABELS[name],
        target: '2 × floor or floor + 3; p95 under 50',
        figure: `${both(product[name])}, floor ${ms(least)}`,
        met: median <= Math.max(2 * least, least + 3) && p95 < 50,
      };
    }),
    withinP95(PAGE_LABEL, page, 50),
    withinP95(SLOTS_LABEL, slots, 100),
  ];
}

export const desk: Part = {
  title: 'The desk’s work, median in ms',
  databases: BOTH,
  measure: async (run) => judgeDesk(await timeDesk(run, 'usual')),
};

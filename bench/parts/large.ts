import { ms } from '../print.ts';
import type { Finding, Part, Run } from '../run.ts';
import type { SizeName } from '../seed/sizes.ts';
import { DESK_LABELS, DESK_WORK } from '../work/desk.ts';
import { timeDesk } from '../work/time-desk.ts';
import { timeOverviews } from '../work/time-overviews.ts';
import { PAGE_LABEL, SLOTS_LABEL } from './desk.ts';

const MOST_TIMES = 1.5;

export function judgeRatio(work: string, median: number, base: number): Finding {
  return {
    work,
    target: `at most ${MOST_TIMES} ×`,
    figure: `${ms(median)}, ${(median / base).toFixed(2)} ×`,
    met: median <= base * MOST_TIMES,
  };
}

async function medians(run: Run, size: SizeName): Promise<{ label: string; median: number }[]> {
  const { product, page, slots } = await timeDesk(run, size);
  return [
    ...DESK_WORK.map((name) => ({ label: DESK_LABELS[name], ...product[name] })),
    { label: PAGE_LABEL, ...page },
    { label: SLOTS_LABEL, ...slots },
    ...(await timeOverviews(run, size)),
  ];
}

export const large: Part = {
  title: 'The large clinic: median in ms, and against the usual one',
  databases: ['postgres'],
  async measure(run) {
    const usual = await medians(run, 'usual');
    return (await medians(run, 'large')).map(({ label, median }, row) =>
      judgeRatio(label, median, usual[row]!.median),
    );
  },
};

import { ms } from '../print.ts';
import { BOTH, type Part } from '../run.ts';
import { timeOverviews } from '../work/time-overviews.ts';

const MOST_MS = { dashboard: 150, report: 500 };

export const reports: Part = {
  title: 'Dashboards, and reports over a year, median in ms',
  databases: BOTH,
  measure: async (run) =>
    (await timeOverviews(run, 'usual')).map(({ label, kind, median }) => ({
      work: label,
      target: `under ${MOST_MS[kind]}`,
      figure: ms(median),
      met: median < MOST_MS[kind],
    })),
};

import { whole } from '../print.ts';
import { BOTH, type Part } from '../run.ts';
import { DESK_LABELS } from '../work/desk.ts';
import { timeDesk } from '../work/time-desk.ts';
import { SLOTS_LABEL } from './desk.ts';

/** In ms. Version 1.6.0 was measured once, on two cores with a clinic of the usual size. */
const THEIRS = { day: 614, week: 111, search: 123, booking: 151, slots: 14_730 };

export const compare: Part = {
  title: 'Against the recorded times of Easy!Appointments 1.6.0',
  databases: BOTH,
  async measure(run) {
    const { product, slots } = await timeDesk(run, 'usual');
    return (Object.keys(THEIRS) as (keyof typeof THEIRS)[]).map((name) => {
      const times = THEIRS[name] / (name === 'slots' ? slots : product[name]).median;
      return {
        work: name === 'slots' ? SLOTS_LABEL : DESK_LABELS[name],
        target: `10 × as fast as ${whole(THEIRS[name])} ms`,
        figure: `${times < 20 ? times.toFixed(1) : whole(times)} ×`,
        met: times >= 10,
      };
    });
  },
};

import { collectAnswers, measureFloor } from '../floor/measure-floor.ts';
import { accepted } from '../http.ts';
import type { Run } from '../run.ts';
import type { SizeName } from '../seed/sizes.ts';
import { withServer } from '../server.ts';
import { timeLoop, type Loop, type Timing } from '../timing.ts';
import { enterClinic, type Clinic } from './clinic.ts';
import { clientPage, DESK, DESK_WORK, freeSlots, nth, type DeskWork } from './desk.ts';
import { oncePerSeed } from './once-per-seed.ts';

export interface DeskTimings {
  product: Record<DeskWork, Timing>;
  floor: Record<DeskWork, Timing>;
  page: Timing;
  slots: Timing;
}

const LOOP: Loop = { warmUp: 100, turns: 200, seconds: 4 };

/** The clinics take turns. */
export async function timeEach(clinics: Clinic[]): Promise<Record<DeskWork, Timing>> {
  const timings = {} as Record<DeskWork, Timing>;
  for (const name of DESK_WORK) {
    timings[name] = await timeLoop(LOOP, (turn) => {
      const clinic = nth(clinics, turn);
      return accepted(clinic.send, DESK[name](clinic, Math.floor(turn / clinics.length)));
    });
  }
  return timings;
}

export const timeDesk = oncePerSeed(async (run: Run, size: SizeName): Promise<DeskTimings> => {
  const settings = await run.seeds.get(size, run.database);
  const { clinic, answers, ...timings } = await withServer(settings, async ({ url }) => {
    const first = await enterClinic(url);
    const { send } = first;
    const product = await timeEach([first]);
    const page = await timeLoop(LOOP, (turn) =>
      Promise.all(clientPage(first, turn).map((request) => accepted(send, request))),
    );
    const slots = await timeLoop({ ...LOOP, warmUp: 20, turns: 60 }, (turn) =>
      accepted(send, freeSlots(first, turn)),
    );
    const clinic = await enterClinic(url);
    return { product, page, slots, clinic, answers: await collectAnswers(clinic) };
  });
  // One after the other, because the embedded database opens in one process at a time.
  return { ...timings, floor: await measureFloor(settings, clinic, answers, LOOP) };
});

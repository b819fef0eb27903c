import { deepStrictEqual } from 'node:assert';
import { addDays } from '../../src/shared/time.ts';
import { accepted, dataOf, sender, type Send } from '../http.ts';
import { withServer, type Settings } from '../server.ts';
import { timeLoop, type Loop, type Timing } from '../timing.ts';
import type { Clinic } from '../work/clinic.ts';
import { booking, DESK, DESK_WORK, type DeskWork } from '../work/desk.ts';

const FLOOR = ['--import', 'tsx', 'bench/floor/server.ts'];
const COMPARED_TURNS = 8;
const READS = DESK_WORK.filter((name) => name !== 'booking');
/** What has to differ between two bookings. */
const OWN_TO_A_BOOKING = { id: 0, sessionId: 0, bookedIds: 0, start: 0, end: 0, createdAt: 0 };

export interface Answers {
  booked: object;
  read: unknown[];
}

async function bookOne(send: Send, clinic: Clinic, date: string): Promise<object> {
  const booked = await dataOf<object>(send, booking({ ...clinic, emptyFrom: date }, 0));
  return { ...booked, ...OWN_TO_A_BOOKING };
}

function readSome(send: Send, clinic: Clinic): Promise<unknown[]> {
  const turns = [...Array(COMPARED_TURNS).keys()];
  return Promise.all(
    READS.flatMap((name) => turns.map((turn) => dataOf(send, DESK[name](clinic, turn)))),
  );
}

/** The product's answers, for the floor to match. They must be the last thing that it is asked. */
export async function collectAnswers(clinic: Clinic): Promise<Answers> {
  const booked = await bookOne(clinic.send, clinic, clinic.emptyFrom);
  return { booked, read: await readSome(clinic.send, clinic) };
}

/** Throws unless the floor gives the product's answers. */
export function measureFloor(
  settings: Settings,
  clinic: Clinic,
  answers: Answers,
  loop: Loop,
): Promise<Record<DeskWork, Timing>> {
  async function measure({ url }: { url: string }): Promise<Record<DeskWork, Timing>> {
    const send = sender(url);
    const read = await readSome(send, clinic);
    const booked = await bookOne(send, clinic, addDays(clinic.emptyFrom, 1));
    deepStrictEqual({ booked, read }, answers);

    const later = { ...clinic, emptyFrom: addDays(clinic.emptyFrom, 2) };
    const timings = {} as Record<DeskWork, Timing>;
    for (const name of DESK_WORK)
      timings[name] = await timeLoop(loop, (turn) => accepted(send, DESK[name](later, turn)));
    return timings;
  }
  return withServer(settings, measure, FLOOR);
}

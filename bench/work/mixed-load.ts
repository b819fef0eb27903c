import { setTimeout as pause } from 'node:timers/promises';
import type { Request, Send } from '../http.ts';
import { signIn, type Clinic } from './clinic.ts';
import { booking, client, day, me, nth, search, week, type Work } from './desk.ts';

export interface Load {
  users: number;
  seconds: number;
  /** The mean time that a user takes between an answer and their next request. */
  pauseMs: number;
}

export interface Outcome {
  milliseconds: number[];
  /** Those that were answered before the time was up. */
  inTime: number;
  errors: string[];
  booked: number;
  /** Bookings that were rightly refused, since somebody else had the time. */
  clashes: number;
}

const MIX: Work[] = [day, search, week, client, me, booking, week, search, day, client];

/** Every second booking goes for the time of the one before, moved by a quarter of an hour. */
function contested(clinic: Clinic, attempt: number): Request {
  const { path, body } = booking(clinic, Math.floor(attempt / 2));
  const { start } = body as { start: string };
  const moved = new Date(Date.parse(start) + (attempt % 2) * 15 * 60_000).toISOString();
  return { path, body: { ...body, start: moved } };
}

/** One login for each employed practitioner, which the users share. */
export async function signInTeam(url: string, clinic: Clinic): Promise<Send[]> {
  const team: Send[] = [];
  for (let n = 1; n < clinic.practitionerIds.length; n++)
    team.push((await signIn(url, `practitioner${n}`)).send);
  return team;
}

export async function mixedLoad(clinic: Clinic, team: Send[], load: Load): Promise<Outcome> {
  const outcome: Outcome = { milliseconds: [], inTime: 0, errors: [], booked: 0, clashes: 0 };
  const end = performance.now() + load.seconds * 1000;
  let [turns, attempts] = [0, 0];

  async function ask(send: Send, work: Work): Promise<void> {
    const request = work === booking ? contested(clinic, attempts++) : work(clinic, turns++);
    const start = performance.now();
    const { status, body } = await send(request);
    outcome.milliseconds.push(performance.now() - start);
    if (performance.now() <= end) outcome.inTime += 1;
    if (status === 200) outcome.booked += Number(work === booking);
    else if (status === 409 && body.includes('"CLASH"')) outcome.clashes += 1;
    else outcome.errors.push(`${request.path}: ${status} ${body.toString()}`);
  }

  async function act(user: number): Promise<void> {
    for (let step = user; performance.now() < end; step++) {
      if (load.pauseMs) await pause(Math.random() * 2 * load.pauseMs);
      if (performance.now() >= end) return;
      await ask(nth(team, user), nth(MIX, step)).catch((error) =>
        outcome.errors.push(String(error)),
      );
    }
  }
  await Promise.all([...Array(load.users).keys()].map(act));
  return outcome;
}

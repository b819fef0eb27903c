import type { Movement, Pose } from './movement.ts';

const USUAL_SECONDS = 1.5;
const USUAL_HOLD = 0.7;
const PAUSE_AT_START = 0.5;

/** The poses that tell the movement on paper, in order: two or three. */
export function keyPoses({ keys, poses }: Movement): number[] {
  return (
    keys ?? (poses.length === 2 ? [0, 1] : [0, Math.floor(poses.length / 2), poses.length - 1])
  );
}

/** The pose that the movement aims for. */
export const goalPose = (movement: Movement): number => keyPoses(movement).at(-1) ?? 0;

/** Mixes every number in two values of one shape. A number that one of them lacks counts as 0. */
function mix(from: unknown, to: unknown, share: number): unknown {
  const sample = from ?? to;
  if (from === to) return from;
  if (typeof sample === 'number') return Number(from ?? 0) * (1 - share) + Number(to ?? 0) * share;
  if (typeof sample !== 'object') return sample;
  const [a, b] = [from ?? {}, to ?? {}] as [Record<string, unknown>, Record<string, unknown>];
  if (Array.isArray(sample)) return sample.map((_, index) => mix(a[index], b[index], share));
  return Object.fromEntries(
    Object.keys({ ...a, ...b }).map((key) => [key, mix(a[key], b[key], share)]),
  );
}

/** A position counts poses: 1.5 is half-way from the second to the third. After the last comes the first. */
export function poseAt({ poses }: Movement, position: number): Pose {
  const index = Math.floor(position);
  return mix(
    poses[index % poses.length],
    poses[(index + 1) % poses.length],
    position - index,
  ) as Pose;
}

/** The position that the moves of one repetition end at, before any way back. */
export function lastPosition({ poses, loop = 'BACK' }: Movement): number {
  return loop === 'BACK' ? poses.length - 1 : poses.length;
}

/** The position at a time since the start, repeating for ever. */
export function positionAt(movement: Movement, time: number): number {
  const { loop = 'BACK', seconds = USUAL_SECONDS, hold = USUAL_HOLD } = movement;
  const last = lastPosition(movement);
  if (loop === 'FLOW') return (time / seconds) % last;

  const moves = Array.from({ length: last }, (_, from) => ({ from, way: 1 }));
  if (loop === 'BACK') moves.push(...moves.map(({ from }) => ({ from: last - from, way: -1 })));
  const goal = goalPose(movement);
  let left = time % (moves.length * seconds + PAUSE_AT_START + hold);
  for (const { from, way } of moves) {
    left -= from === 0 ? PAUSE_AT_START : from === goal ? hold : 0;
    if (left < seconds)
      return from + (way * (1 - Math.cos((Math.PI * Math.max(0, left)) / seconds))) / 2;
    left -= seconds;
  }
  return 0;
}

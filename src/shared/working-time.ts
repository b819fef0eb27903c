// How full a diary is, in epoch milliseconds. The spans given may overlap and come in any order.

export interface Stretch {
  start: number;
  end: number;
}

/** The time that is in `stretches` and in none of `taken`: in order, and each moment once. */
export function without(stretches: Stretch[], taken: Stretch[]): Stretch[] {
  const edges = [
    ...stretches.flatMap(({ start, end }) => [
      { at: start, kept: 1, gone: 0 },
      { at: end, kept: -1, gone: 0 },
    ]),
    ...taken.flatMap(({ start, end }) => [
      { at: start, kept: 0, gone: 1 },
      { at: end, kept: 0, gone: -1 },
    ]),
  ].sort((a, b) => a.at - b.at);

  const left: Stretch[] = [];
  let [kept, gone, since] = [0, 0, 0];
  for (const edge of edges) {
    if (kept > 0 && gone === 0 && edge.at > since) left.push({ start: since, end: edge.at });
    [kept, gone, since] = [kept + edge.kept, gone + edge.gone, edge.at];
  }
  return left;
}

function minutesIn(stretches: Stretch[]): number {
  return stretches.reduce((sum, { start, end }) => sum + end - start, 0) / 60_000;
}

/** One practitioner's hours less their time off, and how much of that their sessions fill. */
export function workingMinutes(
  hours: Stretch[],
  timeOff: Stretch[],
  sessions: Stretch[],
): { working: number; booked: number } {
  const available = without(hours, timeOff);
  const working = minutesIn(available);
  return { working, booked: working - minutesIn(without(available, sessions)) };
}

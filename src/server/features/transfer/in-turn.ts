const queues = new Map<string, Promise<unknown>>();

/** Runs `work` once all that this server was given earlier under the same name has ended. */
export function inTurn<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const turn = (queues.get(name) ?? Promise.resolve())
    .then(work, work)
    .finally(() => queues.get(name) === turn && queues.delete(name));
  queues.set(name, turn);
  return turn;
}

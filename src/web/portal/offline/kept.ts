// What only this device knows: sessions under way, and logs that have not arrived yet. Each is
// filed under its login, and under a key of its own, so that two tabs never overwrite each other.
import { createStore, useStore } from '../../lib/store.ts';
import { useVisitor } from '../ui/context.ts';

const PREFIX = 'portal-kept:';
type Kind = 'log' | 'run';
type Entries = [key: string, value: unknown][];

function readAll(): Entries {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => [key, JSON.parse(localStorage.getItem(key)!) as unknown]);
}

const entries = createStore(readAll());
window.addEventListener('storage', () => entries.set(readAll()));

const under = (all: Entries, start: string): Entries =>
  all.filter(([key]) => key.startsWith(start));
const valuesOf = <Value>(all: Entries, loginId: string, kind: Kind): Value[] =>
  under(all, `${PREFIX}${loginId}:${kind}:`).map(([, value]) => value as Value);

export function readKept<Value>(loginId: string, kind: Kind): Value[] {
  return valuesOf(readAll(), loginId, kind);
}

export function useKept<Value>(kind: Kind): Value[] {
  return valuesOf(useStore(entries), useVisitor().me.id, kind);
}

/** Null removes it. */
export function keep(loginId: string, kind: Kind, id: string, value: object | null): void {
  const key = `${PREFIX}${loginId}:${kind}:${id}`;
  if (value) localStorage.setItem(key, JSON.stringify(value));
  else localStorage.removeItem(key);
  entries.set(readAll());
}

export function forgetKept(loginId: string): void {
  for (const [key] of under(readAll(), `${PREFIX}${loginId}:`)) localStorage.removeItem(key);
  entries.set(readAll());
}

// A tab hears of its own change twice: from the answer, and from the live event, which tends to
// come just before it. Events are only ever put off, never dropped, so no change can be missed.
import type { Topic } from '../../shared/topics.ts';
import { invalidateTopics } from './query-client.ts';

/** Colleagues' changes must not wait for a slow request. */
const LONGEST_HOLD_MS = 500;

interface Hold {
  topics: readonly Topic[];
  heard: Set<Topic>;
}

const holds = new Set<Hold>();

/** Refetches what a live event names, unless a change of this tab's is about to. */
export function hearOfChange(topics: Topic[]): void {
  const hold = [...holds].find((one) => topics.some((topic) => one.topics.includes(topic)));
  if (hold) topics.forEach((topic) => hold.heard.add(topic));
  else void invalidateTopics(topics);
}

/** Call it as a change is sent, and its result once that is answered. */
export function beginChange(topics: readonly Topic[] = []): (isBehind: boolean) => void {
  const hold: Hold = { topics, heard: new Set() };
  function release(also: readonly Topic[] = []): void {
    clearTimeout(timer);
    holds.delete(hold);
    void invalidateTopics([...hold.heard, ...also]);
    hold.heard.clear();
  }
  const timer = setTimeout(release, LONGEST_HOLD_MS);
  holds.add(hold);
  return (isBehind) => release(isBehind ? topics : []);
}

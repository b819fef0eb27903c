import type { Visit } from '../../../platform/http/route.ts';
import { countAttempt, forgiveAttempt, type Throttle } from '../../../platform/throttle.ts';
import { GUESSES_FROM_CALLER } from './throttles.ts';

/**
 * Runs a check of a password or code, which resolves to undefined if that was wrong. The attempt
 * is counted first, so that many guesses at once get no further than the same number in turn.
 */
export async function checkGuess<Proof>(
  visit: Visit,
  { throttle, email }: { throttle: Throttle; email: string },
  check: () => Promise<Proof | undefined>,
): Promise<Proof | undefined> {
  await countAttempt(visit, GUESSES_FROM_CALLER, visit.caller.address);
  await countAttempt(visit, throttle, email);
  const proof = await check();
  if (proof !== undefined) {
    await forgiveAttempt(visit, GUESSES_FROM_CALLER, visit.caller.address);
    await forgiveAttempt(visit, throttle, email);
  }
  return proof;
}

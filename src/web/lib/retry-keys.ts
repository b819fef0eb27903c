import { ApiError } from '../../shared/errors.ts';
import { randomId } from './random-id.ts';

/** The keys of requests that may or may not have been carried out, for when they are sent again. */
const unansweredKeys = new Map<string, string>();

/** Sends with an Idempotency-Key: a new one, or that of the same request if it got no answer. */
export async function withRetryKey<Result>(
  request: unknown,
  send: (idempotencyKey: string) => Promise<Result>,
): Promise<Result> {
  const asked = JSON.stringify(request);
  const key = unansweredKeys.get(asked) ?? randomId();
  unansweredKeys.delete(asked);
  try {
    return await send(key);
  } catch (error) {
    const status = error instanceof ApiError ? error.body.statusCode : 0;
    if (status < 400 || status >= 500) unansweredKeys.set(asked, key);
    throw error;
  }
}

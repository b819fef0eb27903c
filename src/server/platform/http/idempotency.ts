import { badInput, conflict } from '../../../shared/errors.ts';
import type { ClinicContext } from '../context.ts';

/** One POST under its Idempotency-Key. */
export interface Attempt {
  callerId: string;
  key: string;
  /** What was asked, to tell a repeat from a key that is being used for something else. */
  request: unknown;
}

/** Takes the key, or gives the answer that was stored under it. */
export async function claimKey(
  ctx: ClinicContext,
  attempt: Attempt,
): Promise<{ data: unknown } | undefined> {
  const { callerId, key } = attempt;
  if (key.length > 255) throw badInput('Idempotency-Key', 'Use a key of at most 255 characters.');
  const fingerprint = ctx.secrets.fingerprint(JSON.stringify(attempt.request));

  // If another transaction holds the key, this insert waits to see how that one ends.
  const claimed = await ctx.db
    .insertInto('idempotencyKeys')
    .values({ actorId: callerId, key, fingerprint, createdAt: ctx.now.toString() })
    .onConflict((existing) => existing.doNothing())
    .returning('key')
    .executeTakeFirst();
  if (claimed) return undefined;

  const earlier = await ctx.db
    .selectFrom('idempotencyKeys')
    .select(['fingerprint', 'answer'])
    .where((eb) => eb.and({ actorId: callerId, key }))
    .executeTakeFirst();
  if (earlier && earlier.fingerprint !== fingerprint) {
    throw conflict('KEY_REUSED', 'This Idempotency-Key was already used for a different request.');
  }
  if (!earlier?.answer) throw conflict('IN_PROGRESS', 'This request is already being carried out.');
  return { data: await ctx.secrets.unseal(earlier.answer) };
}

export async function storeAnswer(
  ctx: ClinicContext,
  { callerId, key }: Attempt,
  data: unknown,
): Promise<void> {
  await ctx.db
    .updateTable('idempotencyKeys')
    .set({ answer: await ctx.secrets.seal(data) })
    .where((eb) => eb.and({ actorId: callerId, key }))
    .execute();
}

export async function releaseKey(ctx: ClinicContext, { callerId, key }: Attempt): Promise<void> {
  await ctx.db
    .deleteFrom('idempotencyKeys')
    .where((eb) => eb.and({ actorId: callerId, key }))
    .execute();
}

import type { Insertable } from 'kysely';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { DB } from '../../../platform/database/tables.ts';

/** Whatever changes a conversation waits here for its turn, and for a merge or an erasure. */
export async function lockConversation({ db }: ClinicContext, clientId: string): Promise<void> {
  await db
    .selectFrom('clients')
    .select('id')
    .where('id', '=', clientId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('client'));
}

/** Adds to a locked conversation, which this begins or reopens. */
export async function addMessage(
  { db, now }: ClinicContext,
  message: Omit<Insertable<DB['messages']>, 'sentAt'> & { clientId: string },
): Promise<{ id: string; assigneeId: string | null }> {
  const { clientId } = message;
  const sentAt = now.toString();
  const { id } = await db
    .insertInto('messages')
    .values({ ...message, sentAt })
    .returning('id')
    .executeTakeFirstOrThrow();
  const reopened = await db
    .updateTable('conversations')
    .set((eb) => ({ closed: false, lastMessageAt: sentAt, version: eb('version', '+', 1) }))
    .where('clientId', '=', clientId)
    .returning('assigneeId')
    .executeTakeFirst();
  if (!reopened)
    await db.insertInto('conversations').values({ clientId, lastMessageAt: sentAt }).execute();
  return { id, assigneeId: reopened?.assigneeId ?? null };
}

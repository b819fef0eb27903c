import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import type { Placed } from '../rules/entry.ts';
import type { Slot } from '../rules/slot.ts';
import { SLOT_COLUMNS } from './columns.ts';
import { loadEntries } from './load-entries.ts';

export interface StoredSession {
  slot: Slot;
  register: Placed[];
  /** Unless it is a class: whom the warnings about moving it concern. */
  soleClient?: { clientId: string; caseId: string | null; movingIds: string[] };
}

export async function loadSession(ctx: ClinicContext, id: string): Promise<StoredSession> {
  const slot = await ctx.db
    .selectFrom('sessions')
    .select(SLOT_COLUMNS)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('session'));
  const register = await loadEntries(ctx, isAmong('sessionId', [id]));
  const sole = slot.capacity === 1 ? register[0]?.entry : undefined;
  return {
    slot,
    register,
    soleClient: sole && { clientId: sole.clientId, caseId: sole.caseId, movingIds: [sole.id] },
  };
}

import type { Session } from '../../../../shared/contract/calendar.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { readSessions } from '../store/read-views.ts';

export async function readSession(ctx: ClinicContext, { id }: { id: string }): Promise<Session> {
  const [session] = await readSessions(ctx, isAmong('sessions.id', [id]));
  if (!session) throw notFound('session');
  return session;
}

import type { Session } from '../../../../shared/contract/calendar.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isOneOf } from '../store/fragments.ts';
import { readSessions } from '../store/read-views.ts';

export async function readSession(ctx: ClinicContext, { id }: { id: string }): Promise<Session> {
  const [session] = await readSessions(ctx, isOneOf('sessions.id', [id]));
  if (!session) throw notFound('session');
  return session;
}

import { conflict } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { readLetterhead } from '../clinic/index.ts';
import type { Seen } from './own-appointments.ts';

/** Refuses, and says whom to ask instead. */
export async function referToClinic(ctx: ClinicContext, code: string, why: string): Promise<never> {
  const { phone } = await readLetterhead(ctx);
  throw conflict(code, `${why} Please ring the clinic${phone ? ` on ${phone}` : ''}.`);
}

export async function assertAhead(ctx: ClinicContext, { isAhead, status }: Seen): Promise<void> {
  const what = status === 'CANCELLED' ? 'is cancelled' : 'can no longer be changed';
  if (!isAhead) await referToClinic(ctx, 'NOT_AHEAD', `This appointment ${what}.`);
}

export async function assertChangeable(ctx: ClinicContext, appointment: Seen): Promise<void> {
  await assertAhead(ctx, appointment);
  if (!appointment.changeableUntil)
    await referToClinic(ctx, 'PAST_CUT_OFF', 'It is too near the time to change this here.');
}

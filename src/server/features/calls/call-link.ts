import type { ClinicContext } from '../../platform/context.ts';
import { signId } from '../../platform/signed-ids.ts';

export const CALL_LINK = 'call';

/** The client's way into the call. It follows the appointment when that moves. */
export function callLink(ctx: ClinicContext, appointmentId: string): string {
  return `${ctx.config.publicUrl}/portal/call#${signId(ctx, CALL_LINK, appointmentId)}`;
}

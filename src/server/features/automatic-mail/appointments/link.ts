import type { ClinicContext } from '../../../platform/context.ts';
import { signId } from '../../../platform/signed-ids.ts';

export const APPOINTMENT_LINK = 'appointment';

/** Both pages only show the appointment, until a button on them is pressed. */
export function appointmentLink(ctx: ClinicContext, id: string, page: '' | '/cancel' = ''): string {
  return `${ctx.config.publicUrl}/portal/reminder${page}#${signId(ctx, APPOINTMENT_LINK, id)}`;
}

import { inClinic } from '../../platform/context.ts';
import { sendMail } from '../../platform/mail/send-mail.ts';
import type { Platform } from '../../platform/platform.ts';
import type { ListedClinic } from './list-clinics.ts';
import { openWhenReady } from './open-when-ready.ts';

/** The operator's consent to a new clinic. It opens as soon as its details are complete too. */
export function approveClinic(platform: Platform, clinic: ListedClinic): Promise<void> {
  return inClinic(platform, { clinicId: clinic.id }, async (ctx) => {
    await ctx.db.updateTable('clinics').set({ operatorApproved: true }).execute();
    await ctx.audit('clinic.approved', clinic.id);
    await openWhenReady(ctx);
    for (const to of clinic.managers) {
      await sendMail(ctx, {
        to,
        subject: 'Your clinic has been approved',
        text: `${clinic.name} has been approved. Once its details are complete, it is open for work.

${ctx.config.publicUrl}/login
`,
      });
    }
  });
}

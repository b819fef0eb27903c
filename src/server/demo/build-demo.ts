import { dateInZone } from '../../shared/time.ts';
import { hashNewPassword } from '../features/auth/index.ts';
import { inTransaction } from '../platform/context.ts';
import type { Platform } from '../platform/platform.ts';
import { addDemoClients } from './clients.ts';
import type { DemoClinic } from './demo-clinic.ts';
import { addDemoDiary } from './diary.ts';
import { addDemoFamilies } from './families.ts';
import { addDemoCases } from './cases.ts';
import { addDemoNotes } from './notes.ts';
import { addDemoForms } from './forms.ts';
import { addDemoFiles } from './files.ts';
import { addDemoBilling } from './billing.ts';
import { addDemoLibrary } from './library.ts';
import { addDemoProgrammes } from './programmes.ts';
import { addDemoPortal } from './portal.ts';
import { addDemoExerciseLogs } from './exercise-logs.ts';
import { addDemoOnlineBooking } from './online-booking.ts';
import { addDemoEmail } from './email.ts';
import { addDemoMessages } from './messages.ts';
import { addDemoAutomaticMail } from './automatic-mail.ts';
import { addDemoOffers } from './offers.ts';
import { addDemoPortalVisits } from './portal-visits.ts';
import { addDemoDashboard } from './dashboard.ts';
import { addDemoIntegrations } from './integrations.ts';
import { addDemoImport } from './imports.ts';
import { DEMO_PASSWORD, demoEmail, OWNER } from './people.ts';
import { addDemoAbsences, addDemoRooms } from './schedule.ts';
import { addDemoTeam, foundDemoClinic } from './team.ts';

export async function hasDemo({ database: { db } }: Platform): Promise<boolean> {
  const anyone = db.selectFrom('users').select('id').limit(1);
  return (await anyone.executeTakeFirst()) !== undefined;
}

/** In one transaction, so that a start that is cut short leaves no half of a clinic. */
export async function buildDemo(platform: Platform): Promise<void> {
  const passwordHash = await hashNewPassword(DEMO_PASSWORD, demoEmail(OWNER));
  const { clinic, desk } = await inTransaction(platform, async (global) => {
    const ctx = await foundDemoClinic(global, passwordHash);
    const today = dateInZone(ctx.now, ctx.clinic.timeZone);
    const team = await addDemoTeam(ctx, passwordHash);
    const demo: DemoClinic = {
      today,
      storage: platform.storage,
      practitioners: team.filter(({ role }) => role === 'PRACTITIONER'),
      staff: team.filter(({ role }) => role === 'STAFF'),
      rooms: await addDemoRooms(ctx),
      clients: (await addDemoClients(ctx, today)).filter(({ archived }) => !archived),
    };
    await addDemoAbsences(ctx, demo.practitioners, today);
    await addDemoDiary(ctx, demo);
    await addDemoFamilies(ctx, demo);
    await addDemoCases(ctx, demo);
    await addDemoNotes(ctx, demo);
    await addDemoForms(ctx, demo);
    await addDemoFiles(ctx, demo);
    await addDemoBilling(ctx, demo);
    await addDemoLibrary(ctx, demo);
    await addDemoProgrammes(ctx, demo);
    await addDemoPortal(ctx, demo);
    await addDemoExerciseLogs(ctx, demo);
    await addDemoOnlineBooking(ctx, demo);
    await addDemoEmail(ctx, demo);
    await addDemoMessages(ctx, demo);
    await addDemoAutomaticMail(ctx, demo);
    await addDemoOffers(ctx, demo);
    await addDemoPortalVisits(ctx, demo);
    await addDemoDashboard(ctx, demo);
    await addDemoIntegrations(ctx);
    return { clinic: ctx.clinic, desk: demo.staff[0] };
  });
  if (desk) await addDemoImport(platform, clinic, desk.id);
  await platform.database.tidy();
}

import type { ClinicContext } from '../../platform/context.ts';

interface Settings {
  makesOffers: boolean;
}

export function readOfferSettings({ db }: ClinicContext): Promise<Settings> {
  return db.selectFrom('clinics').select('makesOffers').executeTakeFirstOrThrow();
}

export async function setOfferSettings(ctx: ClinicContext, settings: Settings): Promise<Settings> {
  await ctx.db.updateTable('clinics').set(settings).execute();
  await ctx.audit('offer.settings-changed', null, settings);
  return settings;
}

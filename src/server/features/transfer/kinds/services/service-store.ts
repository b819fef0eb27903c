import { sql } from 'kysely';
import type { ClinicContext } from '../../../../platform/context.ts';
import { removeImportedServices, saveImportedServices } from '../../../services/index.ts';
import { plain } from '../../compare.ts';
import { referredTo, type Store } from '../../records/store.ts';
import type { ServiceContent } from './service-rows.ts';

/** Packs and payers' prices name services without a foreign key. */
export async function servicesInUse(ctx: ClinicContext, ids: string[]): Promise<Set<string>> {
  const { rows } = await sql<{ id: string }>`
    select id from unnest(${ids}::uuid[]) as wanted (id)
    where exists (select from vouchers where wanted.id = any(service_ids))
      or exists (select from payer_terms where prices -> wanted.id::text is not null)
  `.execute(ctx.db);
  return new Set([...rows.map(({ id }) => id), ...(await referredTo(ctx, ['services'], ids))]);
}

export const serviceStore: Store<ServiceContent> = {
  tables: ['services'],
  changesInUse: true,
  findUsed: servicesInUse,

  async prepare({ db }, candidates) {
    const stored = await db
      .selectFrom('services')
      .select(['id', 'name', 'importId', 'version'])
      .execute();
    const taken = new Set<string>();
    for (const candidate of candidates.filter(({ earlier }) => !earlier)) {
      const name = plain(candidate.content.name) || candidate.content.name;
      const namesake = stored.find((service) => (plain(service.name) || service.name) === name);
      // One that stands in for it, since appointments were imported first, is filled in.
      const isStandIn = namesake?.importId && namesake.version === 1;
      if (taken.has(name) || (namesake && !isStandIn))
        candidate.refusal = 'There is a service of this name already. It was left as it is.';
      else if (namesake) candidate.id = namesake.id;
      taken.add(name);
    }
  },

  write: (ctx, records) =>
    saveImportedServices(
      ctx,
      records.map(({ id, content }) => ({ ...content, id })),
    ),
  remove: removeImportedServices,
};

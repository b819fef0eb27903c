import {
  SERVICE_COLOURS,
  type Service,
  type ServiceDetails,
} from '../../../shared/contract/services.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { readService } from './read-service.ts';
import { setPractitioners } from './set-practitioners.ts';

export async function createService(
  ctx: ClinicContext,
  { practitionerIds, taxRate, colour, ...details }: ServiceDetails,
): Promise<Service> {
  const { defaultTaxRate, existing } = await ctx.db
    .selectFrom('clinics')
    .select('defaultTaxRate')
    .select((eb) =>
      eb.selectFrom('services').select(eb.fn.countAll<number>().as('n')).as('existing'),
    )
    .executeTakeFirstOrThrow();

  const { id } = await ctx.db
    .insertInto('services')
    .values({
      ...details,
      taxRate: taxRate ?? defaultTaxRate,
      colour: colour ?? SERVICE_COLOURS[(existing ?? 0) % SERVICE_COLOURS.length]!.value,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (practitionerIds) await setPractitioners(ctx, id, practitionerIds);
  await ctx.audit('service.created', id);
  return readService(ctx, { id });
}

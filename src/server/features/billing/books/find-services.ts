import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';

export async function findServices(
  { db }: ClinicContext,
  ids: string[],
): Promise<{ id: string; name: string; taxRate: number }[]> {
  const services = await db
    .selectFrom('services')
    .select(['id', 'name', 'taxRate'])
    .where(isAmong('id', ids))
    .orderBy('name')
    .execute();
  if (services.length < new Set(ids).size) throw notFound('service');
  return services;
}

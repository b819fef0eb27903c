import type { Service } from '../../../shared/contract/services.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { selectServices } from './select-services.ts';

export function readService(ctx: ClinicContext, { id }: { id: string }): Promise<Service> {
  return selectServices(ctx.db)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('service'));
}

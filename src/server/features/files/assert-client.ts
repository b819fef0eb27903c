import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';

export async function assertClient({ db }: ClinicContext, id: string): Promise<void> {
  await db
    .selectFrom('clients')
    .select('id')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('client'));
}

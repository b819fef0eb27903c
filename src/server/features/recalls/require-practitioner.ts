import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';

export async function requirePractitioner({ db }: ClinicContext, id: string): Promise<void> {
  await db
    .selectFrom('memberships')
    .select('id')
    .where((eb) => eb.and({ id, role: 'PRACTITIONER' }))
    .executeTakeFirstOrThrow(() => notFound('practitioner'));
}

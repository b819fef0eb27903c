import { createClient } from '../../features/clients/index.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { DemoClinic } from '../demo-clinic.ts';

/** Entered a second time over the phone: as they were, misheard, and under a married name. */
export async function addDemoDuplicates(
  ctx: ClinicContext,
  { clients }: DemoClinic,
): Promise<void> {
  const adults = clients.filter(
    ({ sex, occupation }) => sex === 'FEMALE' && occupation !== 'Student',
  );
  const [same, misheard, married] = adults
    .slice(20, 23)
    .map(({ firstName, lastName, dateOfBirth, phone }) => ({
      firstName,
      lastName,
      dateOfBirth,
      phone,
    }));
  await createClient(ctx, { ...same, phone: '07700 900701' });
  await createClient(ctx, { ...misheard, dateOfBirth: null, lastName: `${misheard?.lastName}e` });
  await createClient(ctx, { ...married, lastName: 'Ashworth' });
}

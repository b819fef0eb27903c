import type { ClinicContext } from '../../platform/context.ts';
import type { Letterhead } from '../../platform/pdf/render-pdf.ts';

export function readLetterhead({ db }: ClinicContext): Promise<Letterhead> {
  return db
    .selectFrom('clinics')
    .select(['name', 'address', 'phone', 'email', 'logoKey'])
    .executeTakeFirstOrThrow();
}

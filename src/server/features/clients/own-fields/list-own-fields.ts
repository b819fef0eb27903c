import { OwnField } from '../../../../shared/contract/own-fields.ts';
import type { ClinicContext } from '../../../platform/context.ts';

export const OWN_FIELD_COLUMNS = OwnField.keyof().options;

export async function listOwnFields({ db }: ClinicContext): Promise<{ items: OwnField[] }> {
  return {
    items: await db
      .selectFrom('clientFields')
      .select(OWN_FIELD_COLUMNS)
      .orderBy('position')
      .execute(),
  };
}

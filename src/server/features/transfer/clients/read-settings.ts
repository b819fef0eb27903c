import type { OwnField } from '../../../../shared/contract/own-fields.ts';
import type { ReadOptions } from '../../../../shared/contract/transfer.ts';
import { dateInZone } from '../../../../shared/time.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { listOwnFields } from '../../clients/index.ts';
import type { InClinic } from '../batches.ts';

/** All that the reading depends on, so that an import resumed tomorrow reads the same rows. */
export interface ReadSettings extends ReadOptions {
  today: string;
  country: string | null;
  ownFields?: OwnField[];
}

export async function readSettings(
  { clinic, clock, transaction }: Pick<Scope, 'clinic' | 'clock'> & { transaction: InClinic },
  options: ReadOptions,
): Promise<ReadSettings> {
  const { items: ownFields } = await transaction(listOwnFields);
  return {
    ...options,
    today: dateInZone(clock(), clinic.timeZone),
    country: clinic.country,
    ownFields,
  };
}

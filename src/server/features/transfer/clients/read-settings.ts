import type { ReadOptions } from '../../../../shared/contract/import-options.ts';
import type { OwnField } from '../../../../shared/contract/own-fields.ts';
import { dateInZone } from '../../../../shared/time.ts';
import { listOwnFields } from '../../clients/index.ts';
import type { ImportScope } from '../importer.ts';

export interface ReadSettings extends ReadOptions {
  today: string;
  country: string | null;
  ownFields?: OwnField[];
}

export async function readSettings(
  { clinic, clock, transaction }: ImportScope,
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

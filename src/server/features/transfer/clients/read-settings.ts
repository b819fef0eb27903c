import type { ReadOptions } from '../../../../shared/contract/transfer.ts';
import { dateInZone } from '../../../../shared/time.ts';
import type { Scope } from '../../../platform/http/route.ts';

/** All that the reading depends on, so that an import resumed tomorrow reads the same rows. */
export interface ReadSettings extends ReadOptions {
  today: string;
  country: string | null;
}

export function readSettings(
  { clinic, clock }: Pick<Scope, 'clinic' | 'clock'>,
  options: ReadOptions,
): ReadSettings {
  return { ...options, today: dateInZone(clock(), clinic.timeZone), country: clinic.country };
}

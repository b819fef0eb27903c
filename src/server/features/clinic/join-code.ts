import { randomInt } from 'node:crypto';
import { sql } from 'kysely';
import { badInput } from '../../../shared/errors.ts';
import type { GlobalContext } from '../../platform/context.ts';

// Read out over the phone, so without 0, O, 1, I and L.
const CHARACTERS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const LENGTH = 10;

export function newJoinCode(): string {
  return Array.from({ length: LENGTH }, () => CHARACTERS[randomInt(CHARACTERS.length)]).join('');
}

/** The id of the clinic with this code, however its case and spacing were typed. */
export async function findClinicByJoinCode({ db }: GlobalContext, typed: string): Promise<string> {
  const code = typed.toUpperCase().replace(/[\s-]/g, '');
  const { rows } = await sql<{
    id: string | null;
  }>`select clinic_with_join_code(${code}) as id`.execute(db);
  const id = rows[0]?.id;
  if (!id)
    throw badInput(
      'joinCode',
      'No clinic has this join code. Ask your manager for the current one.',
    );
  return id;
}

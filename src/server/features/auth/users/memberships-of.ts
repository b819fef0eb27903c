import { sql } from 'kysely';
import type { Standing } from '../../../../shared/permissions.ts';
import type { Db } from '../../../platform/database/database.ts';

export interface OwnMembership extends Standing {
  id: string;
  clinicId: string;
  clinicName: string;
  active: boolean;
  requiresTwoFactor: boolean;
}

/** A user's memberships in every clinic, oldest first. */
export async function membershipsOf(db: Db, userId: string): Promise<OwnMembership[]> {
  const { rows } = await sql<OwnMembership>`select * from memberships_of(${userId})`.execute(db);
  return rows;
}

export function canBeEntered({ active, approvalStatus }: OwnMembership): boolean {
  return active && approvalStatus !== 'REJECTED';
}

export async function openMembershipsOf(db: Db, userId: string): Promise<OwnMembership[]> {
  return (await membershipsOf(db, userId)).filter(canBeEntered);
}

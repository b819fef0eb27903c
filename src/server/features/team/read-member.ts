import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { selectMembers, type StoredMember } from './select-members.ts';

export function readMember({ db }: ClinicContext, { id }: { id: string }): Promise<StoredMember> {
  return selectMembers(db)
    .where('memberships.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('team member'));
}

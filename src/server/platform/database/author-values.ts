import type { MergeValues } from '../../../shared/merge-fields.ts';
import { fullName } from '../../../shared/names.ts';
import type { ClinicContext } from '../context.ts';

/** The merge fields that stand for whoever writes a letter or a mail. */
export async function authorValues({ db }: ClinicContext, id: string): Promise<MergeValues> {
  const author = await db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select(['firstName', 'lastName', 'title', 'registrationNumber'])
    .where('memberships.id', '=', id)
    .executeTakeFirstOrThrow();
  const { title, registrationNumber } = author;
  const lines = [
    fullName(author),
    title,
    registrationNumber && `Registration ${registrationNumber}`,
  ];
  return {
    'practitioner.name': fullName(author),
    'practitioner.signature': lines.filter(Boolean).join('\n'),
  };
}

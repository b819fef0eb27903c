import { sql } from 'kysely';
import type { Letter } from '../../../shared/contract/letters.ts';
import { conflict, forbidden, notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { memberName } from '../../platform/database/member-name.ts';

const authorName = memberName<string>('authorId');
const mailedAt = sql<string | null>`(
  select max(at) from audit_log where subject_id = letters.id and action = 'letter.mailed')`;

function selectLetters({ db }: ClinicContext) {
  return db
    .selectFrom('letters')
    .selectAll()
    .select([authorName.as('authorName'), mailedAt.as('mailedAt')]);
}

/** Newest first. */
export function findLetters(
  ctx: ClinicContext,
  clientId: string,
  caseId?: string,
): Promise<Letter[]> {
  const ofClient = selectLetters(ctx).where('clientId', '=', clientId).orderBy('createdAt', 'desc');
  return (caseId ? ofClient.where('caseId', '=', caseId) : ofClient).execute();
}

export function findLetter(ctx: ClinicContext, id: string): Promise<Letter> {
  return selectLetters(ctx)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('letter'));
}

/** A letter goes out under its author's name, so nobody else writes in it. */
export async function lockOwnDraft(ctx: ClinicContext, id: string): Promise<Letter> {
  const letter = await selectLetters(ctx)
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow(() => notFound('letter'));
  if (letter.status === 'FINAL')
    throw conflict('FINAL', 'This letter is final, and never changes. Start a new one from it.');
  if (letter.authorId !== ctx.actorId)
    throw forbidden(`Only ${letter.authorName} can change this draft. Start a new one from it.`);
  return letter;
}

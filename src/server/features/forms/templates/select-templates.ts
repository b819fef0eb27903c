import { sql, type SelectQueryBuilder } from 'kysely';
import type { FormTemplate, Question } from '../../../../shared/contract/forms.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { DB } from '../../../platform/database/tables.ts';

export const QUESTIONS = sql<Question[]>`questions`.as('questions');

export function selectTemplates({
  db,
}: ClinicContext): SelectQueryBuilder<DB, 'formTemplates', FormTemplate> {
  return db
    .selectFrom('formTemplates')
    .select(['id', 'name', 'introduction', QUESTIONS, 'needsSignature', 'archived', 'version']);
}

export function readFormTemplate(
  ctx: ClinicContext,
  { id }: { id: string },
): Promise<FormTemplate> {
  return selectTemplates(ctx)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('form'));
}

import { sql, type SelectQueryBuilder } from 'kysely';
import type { ClientForm, FilledForm } from '../../../shared/contract/forms.ts';
import { conflict, notFound } from '../../../shared/errors.ts';
import type { ClinicContext, GlobalContext } from '../../platform/context.ts';
import type { DB } from '../../platform/database/tables.ts';
import { QUESTIONS } from './templates/select-templates.ts';

type FormQuery<Row> = SelectQueryBuilder<DB, 'clientForms', Row>;

export function selectForms({ db, now }: GlobalContext): FormQuery<ClientForm> {
  const status = sql<ClientForm['status']>`case when submitted_at is not null then 'DONE'
    when expires_at <= ${now.toString()} then 'EXPIRED' else 'SENT' end`;
  return db
    .selectFrom('clientForms')
    .select([
      'id',
      'clientId',
      'templateId',
      'name',
      'mailed',
      'sentAt',
      'expiresAt',
      'submittedAt',
    ])
    .select(status.as('status'));
}

/** Newest first. */
export function selectFilledForms({ db }: ClinicContext): FormQuery<FilledForm> {
  return db
    .selectFrom('clientForms')
    .select(['id', 'clientId', 'templateId', 'name', 'introduction', 'needsSignature', 'score'])
    .select([
      QUESTIONS,
      sql<FilledForm['answers']>`answers`.as('answers'),
      sql<FilledForm['signature']>`signature`.as('signature'),
      sql<string>`submitted_at`.as('submittedAt'),
    ])
    .where('submittedAt', 'is not', null)
    .orderBy('submittedAt', 'desc')
    .orderBy('id');
}

/** Oldest first. The caller audits the reading. */
export async function allFilledFormsOf(
  ctx: ClinicContext,
  clientId: string,
): Promise<FilledForm[]> {
  return (await selectFilledForms(ctx).where('clientId', '=', clientId).execute()).reverse();
}

export async function lockUnfilledForm(ctx: ClinicContext, id: string): Promise<ClientForm> {
  const form = await selectForms(ctx)
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow(() => notFound('form'));
  if (form.status === 'DONE')
    throw conflict('FORM_DONE', 'This form has been filled in, and never changes.');
  return form;
}

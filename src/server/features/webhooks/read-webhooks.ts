import { sql, type SelectQueryBuilder } from 'kysely';
import type { ListQuery, Page } from '../../../shared/contract/fields.ts';
import type { Delivery, Webhook } from '../../../shared/contract/webhooks.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import type { DB } from '../../platform/database/tables.ts';

function selectWebhooks({ db }: ClinicContext): SelectQueryBuilder<DB, 'webhooks', Webhook> {
  const count = (state: Delivery['state']) =>
    sql<number>`(select count(*) from webhook_deliveries where webhook_id = webhooks.id and state = ${state})`;
  return db
    .selectFrom('webhooks')
    .select(['id', 'name', 'url', 'events', 'active', 'version'])
    .select([count('WAITING').as('waiting'), count('FAILED').as('failed')]);
}

export function listWebhooks(ctx: ClinicContext, input: ListQuery): Promise<Page<Webhook>> {
  return fetchPage(selectWebhooks(ctx).orderBy('createdAt').orderBy('id'), input);
}

export function readWebhook(ctx: ClinicContext, { id }: { id: string }): Promise<Webhook> {
  return selectWebhooks(ctx)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('webhook'));
}

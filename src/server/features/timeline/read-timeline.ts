import { sql } from 'kysely';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import * as contract from '../../../shared/contract/timeline.ts';
import { formatFor } from '../../../shared/format.ts';
import { can } from '../../../shared/permissions.ts';
import type { Context } from '../../platform/context.ts';
import { fetchRankedPage } from '../../platform/database/queries.ts';
import { auditOpening, requireClient } from '../clients/index.ts';
import { CARE } from './sources/care.ts';
import { CORRESPONDENCE } from './sources/correspondence.ts';
import { DESK } from './sources/desk.ts';
import { MONEY } from './sources/money.ts';
import { PROGRAMMES } from './sources/programmes.ts';

const SOURCES = [...CARE, ...DESK, ...PROGRAMMES, ...MONEY, ...CORRESPONDENCE];

interface Row {
  source: number;
  id: string;
  at: string;
  day: string | null;
  facts: unknown;
}

export async function readTimeline(
  ctx: Context,
  { clientId, kinds, ...paging }: Input<typeof contract.readTimeline>,
): Promise<Page<contract.TimelineEntry>> {
  await requireClient(ctx, clientId);
  await auditOpening(ctx, 'client.opened', clientId);
  const sources = SOURCES.filter(
    ({ kind }) =>
      can(ctx.actor, contract.TIMELINE_KINDS[kind].needs) &&
      (!kinds?.length || kinds.includes(kind)),
  );
  if (sources.length === 0) return { items: [], total: 0 };

  const parts = sources.map(
    ({ rows }, index) => sql`
      select ${sql.lit(index)} as source, id, at, day, to_jsonb(happening) as facts
      from (${rows(clientId, ctx)}) happening`,
  );
  const latestFirst = ctx.db
    .selectFrom(sql<Row>`(${sql.join(parts, sql` union all `)})`.as('entries'))
    .selectAll()
    .orderBy('at', 'desc')
    .orderBy('source', 'desc')
    .orderBy('id')
    .orderBy('facts');
  const { items, total } = await fetchRankedPage(latestFirst, paging);

  const format = formatFor(ctx.clinic);
  const entries = items.map(({ source, id, at, day, facts }) => {
    const { kind, words } = sources[source]!;
    return { kind, subjectId: id, when: day ?? at, ...words(facts as never, format) };
  });
  return { items: entries, total };
}

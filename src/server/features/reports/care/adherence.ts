import { sql } from 'kysely';
import { totalsOf } from '../../../../shared/adherence/totals.ts';
import { wallClockInstant } from '../../../../shared/time.ts';
import type { Context } from '../../../platform/context.ts';
import { rowsOf } from '../../billing/index.ts';
import type { Question, ReportDefinition, Sql } from '../definition.ts';
import { BY_PERIOD, BY_PRACTITIONER, CLIENT, isChosen, nameIn, PRACTITIONER } from '../parts.ts';
import { periodsOf } from '../periods.ts';
import { BY_ADHERENCE, exerciseDays, isFollowed, KEPT_UP, within } from './exercise-days.ts';

/** A row for each programme, or when grouped by period, for each of its periods. */
async function rows(ctx: Context, question: Question): Promise<Sql> {
  const { from, to, by, step, today } = question;
  const at = (date: string, time: string): string =>
    wallClockInstant(date, time, ctx.clinic.timeZone).toString();
  const prescribed = sql`(
    select p.*, v.title, coalesce(c.practitioner_id, p.author_id) as practitioner_id
    from programmes p
    join programme_versions v on v.programme_id = p.id and v.number = p.published_number
    left join cases c on c.id = p.case_id)`;
  const running = await rowsOf<{ id: string }>(
    ctx,
    sql`
      select id from ${prescribed} p
      where ${isFollowed} and ${isChosen(question)} and coalesce(closed_at >= ${at(from, '00:00')}, true)
        and exists (select from programme_versions where programme_id = p.id and published_at < ${at(to, '24:00')})`,
  );
  const ids = running.map(({ id }) => id);
  const periods = by === 'period' ? periodsOf(question, step) : [question];
  const counted = [...(await exerciseDays(ctx, ids, today))].flatMap(([id, all]) => {
    const days = within(all, from, to);
    const { percent } = totalsOf(days);
    return periods.flatMap((period) => {
      const part = within(days, period.from, period.to);
      if (part.length === 0) return [];
      const { due, done } = totalsOf(part);
      return { id, date: part.at(-1)!.date, due, done, percent };
    });
  });
  return sql`
    select counted.*, counted.id as position, p.client_id, p.category_id, p.title, p.practitioner_id
    from json_to_recordset(${JSON.stringify(counted)}) as counted (id uuid, date date, due int, done int, percent int)
    join ${prescribed} p using (id)`;
}

export const adherence: ReportDefinition = {
  title: 'Adherence',
  area: 'Care',
  summary: 'How much of their home exercise clients do.',
  filters: ['practitionerId'],
  figures: {
    adherence: {
      label: 'Adherence',
      kind: 'share',
      unit: 'sessions',
      better: 'up',
      sum: 'sum(done)',
      per: 'sum(due)',
      definition:
        'Sessions done ÷ sessions due, as on each client’s page. Nothing is due before a client is invited to the portal, or while a programme is closed. Extra sessions do not count, and today only counts in the client’s favour.',
    },
    programmes: {
      label: 'Programmes',
      kind: 'count',
      sum: 'count(distinct id)',
      definition:
        'Programmes with a session due in the range. Each belongs to the practitioner of its case, or else to its author.',
    },
    keptUp: {
      label: 'Kept up',
      kind: 'share',
      unit: 'programmes',
      better: 'up',
      sum: 'count(distinct id)',
      is: `percent >= ${KEPT_UP}`,
      definition: `The share of them whose adherence over the whole range is ${KEPT_UP}% or more.`,
    },
  },
  groupings: {
    period: BY_PERIOD,
    practitioner: BY_PRACTITIONER,
    category: {
      label: 'Category',
      key: 'category_id',
      name: nameIn('programme_categories', 'group_key'),
      none: 'No category',
    },
    adherence: { ...BY_ADHERENCE, figures: ['programmes', 'adherence'] },
  },
  columns: [
    CLIENT,
    { label: 'Programme', kind: 'text', value: 'title', links: { programme: 'id' } },
    PRACTITIONER,
    { label: 'Up to', kind: 'date', value: 'date' },
    { label: 'Done', kind: 'number', value: 'done' },
    { label: 'Due', kind: 'number', value: 'due' },
    { label: 'Over the whole range', kind: 'percent', value: 'percent' },
  ],
  rows,
};

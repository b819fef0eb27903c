import { sql } from 'kysely';
import { totalsOf } from '../../../../shared/adherence/totals.ts';
import type { AdherenceDay } from '../../../../shared/contract/exercise-logs.ts';
import { wallClockInstant } from '../../../../shared/time.ts';
import type { Context } from '../../../platform/context.ts';
import { inSlices } from '../../../platform/list-export.ts';
import { rowOf } from '../../../platform/database/rows.ts';
import { readCourses } from '../../exercise-logs/index.ts';
import type { Portion, Question, ReportDefinition, Sql } from '../definition.ts';
import { BY_PERIOD, BY_PRACTITIONER, CLIENT, isChosen, nameIn, PRACTITIONER } from '../parts.ts';
import { periodsOf, type Range } from '../periods.ts';
import { BY_ADHERENCE, daysDue, KEPT_UP, within } from './exercise-days.ts';

const PROGRAMMES_AT_ONCE = 400;

const practitioner = sql`coalesce((select practitioner_id from cases where id = p.case_id), p.author_id)`;

/** The programmes that were open at some time in the range. */
async function findRunning(ctx: Context, question: Question): Promise<string[]> {
  const at = (date: string, time: string): string =>
    wallClockInstant(date, time, ctx.clinic.timeZone).toString();
  const { ids } = await rowOf<{ ids: string[] | null }>(
    ctx,
    sql`
      select json_agg(id) as ids from (
        select p.id, ${practitioner} as practitioner_id from programmes p
        where (closed_at is null or closed_at >= ${at(question.from, '00:00')}) and status <> 'DRAFT'
          and (select published_at from programme_versions where programme_id = p.id and number = 1)
            < ${at(question.to, '24:00')}
      ) p where ${isChosen(question)}`,
  );
  return ids ?? [];
}

/** A programme's adherence is that of the whole range, so it is the programmes that are shared out. */
async function portions(ctx: Context, question: Question): Promise<Portion[]> {
  const { from, to } = question;
  const slices = inSlices(await findRunning(ctx, question), PROGRAMMES_AT_ONCE);
  return [...slices].map((programmeIds) => ({ from, to, programmeIds }));
}

/** A row for each programme, or when grouped by period, for each of its periods. */
async function rows(ctx: Context, question: Question & Portion): Promise<Sql> {
  const { from, to, by, step, today, programmeIds } = question;
  const ids = programmeIds ?? (await findRunning(ctx, question));
  const periods = by === 'period' ? periodsOf(question, step) : [question];
  const counted = (await readCourses(ctx, 'id', ids)).flatMap((course) => {
    const days = within(daysDue(course, today), from, to);
    const { percent } = totalsOf(days);
    return inPeriods(days, periods).map((part) => {
      const { due, done } = totalsOf(part);
      return { id: course.id, date: part.at(-1)!.date, due, done, percent };
    });
  });
  // Each is looked up only if the grouping or a list needs it.
  const its = (value: Sql): Sql => sql`(select ${value} from programmes p where p.id = counted.id)`;
  const title = sql`(select title from programme_versions where programme_id = p.id and number = p.published_number)`;
  return sql`
    select *, id as position, ${its(sql`client_id`)}, ${its(sql`category_id`)},
      ${its(practitioner)} as practitioner_id, ${its(title)} as title
    from jsonb_to_recordset(${JSON.stringify(counted)}) as counted (id uuid, date date, due int, done int, percent int)`;
}

/** Days in order, cut where a period ends. */
function inPeriods(days: AdherenceDay[], periods: Range[]): AdherenceDay[][] {
  const parts: AdherenceDay[][] = [];
  let end = '';
  for (const day of days) {
    if (day.date > end) {
      end = periods.find(({ to }) => day.date <= to)!.to;
      parts.push([]);
    }
    parts.at(-1)!.push(day);
  }
  return parts;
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
      distinct: 'id',
      definition:
        'Programmes with a session due in the range. Each belongs to the practitioner of its case, or else to its author.',
    },
    keptUp: {
      label: 'Kept up',
      kind: 'share',
      unit: 'programmes',
      better: 'up',
      distinct: 'id',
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
  portions,
};

import { percentOf } from '../../../shared/adherence/totals.ts';
import { NO_GROUP, type Group, type Readings } from '../../../shared/contract/reports.ts';
import { formatFor } from '../../../shared/format.ts';
import { groupBy } from '../../../shared/group-by.ts';
import type { Scope } from '../../platform/http/route.ts';
import type { Inquiry } from './ask.ts';
import { periodInWords, periodsOf } from './periods.ts';
import { portionsOf, readEach } from './portions.ts';
import { sumPortion, Tally } from './tally.ts';

type Tallies = Map<string | null, Tally>;

const BY_NAME = new Intl.Collator('en');

export interface Summary {
  totals: Readings;
  groups: Group[];
}

/** The totals are added up from the groups, so the two agree even while colleagues work. */
export async function sumUp(scope: Scope, inquiry: Inquiry): Promise<Summary> {
  const portions = await scope.transaction((ctx) => portionsOf(ctx, inquiry));
  const found = await readEach(scope, portions, (ctx, each) => sumPortion(ctx, inquiry, each));
  const byKey = groupBy(found.flat(), ({ key }) => key);
  const tallies = new Map([...byKey].map(([key, sums]) => [key, new Tally(sums)]));
  const isPeriods = inquiry.grouping.shape === 'periods';
  return {
    totals: readingsOf(inquiry, new Tally(found.flat())),
    groups: isPeriods ? everyPeriod(scope, inquiry, tallies) : inOrder(inquiry, tallies),
  };
}

/** A running figure goes on from what it was in the period before. */
export function readingsOf({ report }: Inquiry, tally = new Tally(), earlier?: Readings): Readings {
  const readings: Readings = {};
  for (const [index, [name, { kind, isRunning }]] of Object.entries(report.figures).entries()) {
    const { part, whole } = tally.figure(index);
    if (kind === 'share') readings[name] = { value: percentOf(part, whole), part, whole };
    else if (kind === 'mean')
      readings[name] = { value: whole ? Math.round((10 * part) / whole) / 10 : null, part, whole };
    else readings[name] = { value: part + ((isRunning && earlier?.[name]?.value) || 0) };
  }
  return readings;
}

function everyPeriod({ clinic }: Scope, inquiry: Inquiry, tallies: Tallies): Group[] {
  const [{ question }, format] = [inquiry, formatFor(clinic)];
  const groups: Group[] = [];
  for (const period of periodsOf(question, question.step)) {
    groups.push({
      key: period.key,
      label: periodInWords(period, question.step, format),
      figures: readingsOf(inquiry, tallies.get(period.key), groups.at(-1)?.figures),
    });
  }
  return groups;
}

/** In the order of the grouping's own names, or else the largest first and the nameless last. */
function inOrder(inquiry: Inquiry, tallies: Tallies): Group[] {
  const { names, none, figures = Object.keys(inquiry.report.figures) } = inquiry.grouping;
  const fixed = Object.keys(names ?? {});
  const size = ({ figures: { [figures[0]!]: lead } }: Group): number => lead!.whole ?? lead!.value!;
  return [...tallies]
    .filter(([key]) => key !== null || none)
    .map(([key, tally]) => ({
      key: key ?? NO_GROUP,
      label: key === null ? none! : (names?.[key] ?? tally.name ?? key),
      figures: readingsOf(inquiry, tally),
    }))
    .sort(
      (a, b) =>
        Number(a.key === NO_GROUP) - Number(b.key === NO_GROUP) ||
        fixed.indexOf(a.key) - fixed.indexOf(b.key) ||
        size(b) - size(a) ||
        BY_NAME.compare(a.label, b.label) ||
        BY_NAME.compare(a.key, b.key),
    );
}

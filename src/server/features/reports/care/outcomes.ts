import { DISCHARGE_REASON_NAMES } from '../../../../shared/contract/cases.ts';
import { JUDGED_BY } from '../../../../shared/contract/reports.ts';
import { SCALES } from '../../../../shared/outcome-measures.ts';
import type { ReportDefinition } from '../definition.ts';
import { BY_PERIOD, BY_PRACTITIONER, byText, CLIENT, DATE } from '../parts.ts';
import { BY_ADHERENCE } from './exercise-days.ts';
import { scoredCases, withAdherence } from './scored-cases.ts';

const MEASURES = Object.fromEntries(JUDGED_BY.map((each) => [each, SCALES[each].shortName]));
const THRESHOLDS = JUDGED_BY.map((each) => `${MEASURES[each]} ${SCALES[each].matters}`).join(', ');

// A left and a right knee are the same complaint.
const withoutSide = `regexp_replace(complaint, '^(left|right|bilateral)\\s+(?=\\S)', '', 'i')`;
const complaint = `(upper(left(${withoutSide}, 1)) || substr(${withoutSide}, 2))`;

export const outcomes: ReportDefinition = {
  title: 'Outcomes',
  area: 'Care',
  summary: 'Who gets better, in how many visits, and against adherence.',
  filters: ['practitionerId', 'measure'],
  figures: {
    improved: {
      label: 'Improved',
      kind: 'share',
      unit: 'cases',
      better: 'up',
      is: 'improved',
      definition: `The share of cases that are better, from first score to latest, by at least the change that matters. A case counts if it was scored on two days and its latest score is in the range. It is judged by the first of these that it has: ${THRESHOLDS}. Open cases count too, so a recent range reads lower: split by discharge to see them apart.`,
    },
    worse: {
      label: 'Worse',
      kind: 'share',
      unit: 'cases',
      better: 'down',
      is: 'worse',
      definition: 'The share of the same cases that are worse by at least that much.',
    },
    visitsToImprove: {
      label: 'Visits to improve',
      kind: 'mean',
      unit: 'cases',
      better: 'down',
      sum: 'sum(visits_to_improve)',
      per: 'count(*)',
      among: 'improved',
      definition:
        'For cases that improved, the mean number of visits up to and on the day of the first score that showed it.',
    },
    visits: {
      label: 'Visits',
      kind: 'mean',
      unit: 'cases',
      sum: 'sum(visits)',
      per: 'count(*)',
      definition: 'The mean number of visits in a case, up to and on the day of its latest score.',
    },
  },
  groupings: {
    complaint: byText('Complaint', 'complaint', 'No complaint', complaint),
    adherence: BY_ADHERENCE,
    practitioner: BY_PRACTITIONER,
    measure: { label: 'Measure', key: 'measure', names: MEASURES },
    ending: {
      label: 'Discharge',
      key: 'case when discharged_on is not null then discharge_reason end',
      names: DISCHARGE_REASON_NAMES,
      none: 'Still open',
    },
    period: BY_PERIOD,
  },
  columns: [
    { ...DATE, label: 'Scored' },
    CLIENT,
    { label: 'Complaint', kind: 'text', value: 'complaint' },
    { label: 'Measure', kind: 'text', value: 'measure', names: MEASURES },
    { label: 'First', kind: 'number', value: 'first' },
    { label: 'Latest', kind: 'number', value: 'latest' },
    {
      label: 'Result',
      kind: 'text',
      value: `case when improved then 'Improved' when worse then 'Worse' else 'Much the same' end`,
    },
    { label: 'Visits', kind: 'number', value: 'visits' },
    { label: 'Adherence', kind: 'percent', value: 'percent' },
  ],
  rows(ctx, question) {
    const cases = scoredCases(ctx, question);
    const needsAdherence = question.by === 'adherence' || question.isListed;
    return needsAdherence ? withAdherence(ctx, question, cases) : cases;
  },
};

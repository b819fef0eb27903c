import type { Observation, Quantity } from '@medplum/fhirtypes';
import type { Outcome } from '../../../../shared/contract/outcomes.ts';
import { DEGREES, isScore, SCALES } from '../../../../shared/outcome-measures.ts';
import { titleOf } from '../../../../shared/outcome-series.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { findOutcomes } from '../../outcomes/index.ts';
import { LOINC, referTo, type Draft } from '../fhir-json.ts';

const CATEGORIES = 'http://terminology.hl7.org/CodeSystem/observation-category';
const IN_EPISODE = 'http://hl7.org/fhir/StructureDefinition/workflow-episodeOfCare';
const UCUM = 'http://unitsofmeasure.org';
const UCUM_CODES = new Map([
  [DEGREES, 'deg'],
  ['lb', '[lb_av]'],
  ...['kg', 'N', 'cm', 'mm', 's'].map((unit) => [unit, unit] as const),
]);
const PAIN_RATING = {
  system: LOINC,
  code: '72514-3',
  display: 'Pain severity - 0-10 verbal numeric rating [Score] - Reported',
};

const score = (value: number): Quantity => ({
  value,
  unit: 'score',
  system: UCUM,
  code: '{score}',
});

function quantity({ measure, value, unit }: Outcome): Draft<Quantity> {
  if (isScore(measure)) return score(value);
  const code = UCUM_CODES.get(unit ?? '');
  return { value, unit, ...(code && { system: UCUM, code }) };
}

function scaleInWords({ measure }: Outcome): string | null {
  if (!isScore(measure)) return null;
  const { least, most, lowerIsBetter } = SCALES[measure];
  return `On a scale from ${least} to ${most}, where ${lowerIsBetter ? 'lower' : 'higher'} is better.`;
}

export async function observations(
  ctx: ClinicContext,
  clientId: string,
): Promise<Draft<Observation>[]> {
  return (await findOutcomes(ctx, clientId)).map((outcome) => ({
    resourceType: 'Observation',
    id: outcome.id,
    extension: [
      outcome.caseId ? { url: IN_EPISODE, valueReference: referTo(outcome.caseId) } : null,
    ],
    status: outcome.corrections.length > 0 ? 'corrected' : 'final',
    category: [
      { coding: [{ system: CATEGORIES, code: isScore(outcome.measure) ? 'survey' : 'exam' }] },
    ],
    code: { coding: [outcome.measure === 'PAIN' ? PAIN_RATING : null], text: titleOf(outcome) },
    subject: referTo(clientId),
    effectiveDateTime: outcome.measuredOn,
    performer: [{ display: outcome.recordedByName }],
    valueQuantity: quantity(outcome),
    note: [{ text: outcome.note }, { text: scaleInWords(outcome) }],
    component: outcome.activities?.map((activity) => ({
      code: { text: activity.name },
      valueQuantity: score(activity.score),
    })),
  }));
}

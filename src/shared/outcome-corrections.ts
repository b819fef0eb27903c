import type { Outcome } from './contract/outcomes.ts';
import type { Format } from './format.ts';
import { titleOf, valueInWords } from './outcome-series.ts';

/** A sentence for each correction of a reading, with what it replaced. */
export function correctionsInWords(outcome: Outcome, format: Format): string[] {
  const { measure, corrections } = outcome;
  return corrections.map(({ earlier, byName, at }, index) => {
    const [before, after] = [earlier, corrections[index + 1]?.earlier ?? outcome].map((each) => [
      titleOf({ ...each, measure }),
      valueInWords({ ...each, measure }, each.value, format),
      ...(each.activities ?? []).map(({ name, score }) => `${name} ${score}`),
      format.date(each.measuredOn),
      each.note && `“${each.note}”`,
    ]);
    const replaced = before!.filter((part) => part && !after!.includes(part)).join(', ');
    return `Corrected${byName ? ` by ${byName}` : ''} on ${format.date(at)}${replaced && `: was ${replaced}`}`;
  });
}

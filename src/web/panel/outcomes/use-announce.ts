import { correctOutcome, type Outcome } from '../../../shared/contract/outcomes.ts';
import { titleOf, valueInWords } from '../../../shared/outcome-series.ts';
import { act } from '../../lib/use-action.ts';
import { useFormat } from '../ui/me.ts';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';

/** Says what was just recorded, with an Undo. */
export function useAnnounce(): (outcome: Outcome) => void {
  const format = useFormat();
  return (outcome) =>
    toastWithUndo(`${titleOf(outcome)}: ${valueInWords(outcome, outcome.value, format)}`, () =>
      act(correctOutcome, { id: outcome.id, removed: true }),
    );
}

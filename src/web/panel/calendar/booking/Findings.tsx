import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { canSqueezeIn, type Occurrence } from '../../../../shared/contract/diary.ts';
import { counted } from '../../../../shared/words.ts';
import type { ApiFormState } from '../../ui/use-api-form.ts';
import type { Preview } from './use-preview.ts';

const clashing = ({ occurrences }: Preview): Occurrence[] =>
  occurrences.filter(({ clashes }) => clashes.length > 0);

const isUncovered = ({ warnings }: Occurrence): boolean =>
  warnings.some(({ kind }) => kind === 'CASE_OVER_CAP' || kind === 'CASE_EXPIRED');

const sentences = (found: { message: string }[]): string =>
  found.map(({ message }) => message).join(' ');

function inSummary(preview: Preview): { clash?: string; warning?: string } {
  const { occurrences } = preview;
  const [only] = occurrences;
  if (only && occurrences.length === 1) {
    return { clash: sentences(only.clashes), warning: sentences(only.warnings) };
  }
  const clashes = clashing(preview).length;
  const warnings = occurrences.filter((occurrence) => occurrence.warnings.length > 0).length;
  const uncovered = occurrences.filter(isUncovered).length;
  const cover = uncovered ? ` The case does not cover ${uncovered} of them.` : '';
  const of = `of the ${occurrences.length} dates`;
  return {
    clash: clashes ? `${clashes} ${of} ${clashes === 1 ? 'clashes' : 'clash'}.` : undefined,
    warning: warnings
      ? `${warnings} ${of} ${warnings === 1 ? 'has' : 'have'} a warning.${cover}`
      : '',
  };
}

/** The clashes and warnings that saving would meet. */
export function Findings({ preview }: { preview: Preview }): ReactNode {
  const { clash = preview.problem, warning } = inSummary(preview);
  const joins = preview.occurrences[0]?.joins;
  return (
    <>
      {clash && <Alert type="error" showIcon title={clash} />}
      {warning && <Alert type="warning" showIcon title={warning} />}
      {joins && !clash && (
        <Alert
          type="info"
          showIcon
          title={`Joins the class, which has ${counted(joins.capacity - joins.attending, 'place')} left.`}
        />
      )}
    </>
  );
}

interface Props {
  state: ApiFormState;
  preview: Preview;
  /** A new series can be booked without the dates that clash. */
  canSkip?: boolean;
}

/** Buttons, not a tick box: a tick would outlive the clash that it was meant for. */
export function WaysPastClashes({ state, preview, canSkip }: Props): ReactNode {
  const clashes = clashing(preview);
  const free = preview.occurrences.length - clashes.length;
  if (clashes.length === 0) return null;

  const button = (label: string, choice: object): ReactNode => (
    <Button
      disabled={!preview.isCurrent || state.isSaving}
      onClick={() =>
        void state.form.validateFields().then(
          (values) => state.submit({ ...values, choice }),
          // The fields show what is wrong.
          () => undefined,
        )
      }
    >
      {label}
    </Button>
  );
  return (
    <>
      {canSkip && free > 0 && button(`Book the other ${free}`, { skipClashes: true })}
      {canSqueezeIn(clashes.flatMap((occurrence) => occurrence.clashes)) &&
        button('Squeeze in', { squeezeIn: true })}
    </>
  );
}

/** What `WaysPastClashes` adds to a form's values. */
export interface ClashChoice {
  choice?: { squeezeIn?: true; skipClashes?: true };
}

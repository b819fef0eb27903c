import { counted } from '../../../shared/words.ts';
import { OperatorError } from '../../platform/operator-error.ts';

/** Shows the operator a line about work that is under way. */
export type Report = (line: string) => void;

const REPORT_EVERY_MS = 2000;

/** Announces a step, and returns the way to count what it has done. */
export function startStep(
  report: Report,
  step: string,
  unit: string,
  total?: number,
): (more: number) => void {
  report(`${step}…`);
  let done = 0;
  let reportedAt = performance.now();
  return (more) => {
    done += more;
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    report(`  ${total ? `${done.toLocaleString('en')} of ` : ''}${howMany(total ?? done, unit)}`);
  };
}

/** The operator is written to in English, whatever the machine's language. */
export function howMany(count: number, unit: string): string {
  return counted(count, unit, { number: (value) => value.toLocaleString('en') });
}

/** Whatever went wrong, as one line that begins with what it means for the operator. */
export function failure(outcome: string, cause: unknown): OperatorError {
  return new OperatorError(`${outcome}: ${(cause as Error).message}`, { cause });
}

import type { Content, ProgrammeSummary } from '../../../shared/contract/programmes.ts';
import { badInput, conflict } from '../../../shared/errors.ts';

export function assertEditable({ status }: ProgrammeSummary): void {
  if (status === 'DRAFT' || status === 'ACTIVE') return;
  throw conflict(
    'PROGRAMME_CLOSED',
    `This programme is ${status.toLowerCase()}. Make it active again to change it.`,
  );
}

export function assertDatesInOrder({ startsOn, endsOn }: Partial<Content>): void {
  if (startsOn && endsOn && endsOn < startsOn) {
    throw badInput('endsOn', 'The end date is before the start date.');
  }
}

/** A draft may be half made. What reaches a client may not. */
export function assertPublishable(content: Content): void {
  if (!content.title) throw badInput('title', 'Give the programme a title.');
  if (content.exercises.length === 0) throw badInput('exercises', 'Add at least one exercise.');
  assertDatesInOrder(content);
}

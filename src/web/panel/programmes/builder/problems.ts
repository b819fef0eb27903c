import type { Draft } from '../../../../shared/programmes/merge.ts';
import { isDate } from '../../ui/DateInput.tsx';

/** What keeps a draft from being published, by field. */
export function problemsOf(draft: Draft): Partial<Record<keyof Draft, string | false>> {
  const { title, exercises, startsOn, endsOn } = draft;
  const isSpoilt = (date: string | null): boolean => Boolean(date) && !isDate(date);
  const isBackwards = isDate(startsOn) && isDate(endsOn) && endsOn < startsOn;
  return {
    exercises: exercises.length === 0 && 'Add at least one exercise.',
    title: !title.trim() && 'Give it a title.',
    startsOn: isSpoilt(startsOn) && 'The start date is not a real date.',
    endsOn: isSpoilt(endsOn)
      ? 'The end date is not a real date.'
      : isBackwards && 'The end date is before the start date.',
  };
}

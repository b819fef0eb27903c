import type { Questionnaire } from '../../../shared/contract/exercise-logs.ts';

export interface Question {
  text: string;
  /** What the ends of a row of numbers mean. */
  hint?: string;
  choices: { value: number; words?: string }[];
}

const OUT_OF_TEN = Array.from({ length: 11 }, (_, value) => ({ value }));

/** Of the global rating's fifteen steps, every other one has words. */
const CHANGE_WORDS: Record<number, string> = {
  7: 'Completely recovered',
  5: 'Much better',
  3: 'Better',
  1: 'Slightly better',
  0: 'No change',
  [-1]: 'Slightly worse',
  [-3]: 'Worse',
  [-5]: 'Much worse',
  [-7]: 'Very much worse',
};
const CHANGES = Array.from({ length: 15 }, (_, step) => ({
  value: 7 - step,
  words: CHANGE_WORDS[7 - step] ?? '',
}));

export function questionsOf({ measure, activities }: Questionnaire): Question[] {
  if (measure === 'GROC') {
    return [{ text: 'Compared with when your treatment began, how are you?', choices: CHANGES }];
  }
  if (measure === 'PAIN') {
    const hint = '0 is no pain. 10 is the worst you can imagine.';
    return [{ text: 'On average, over the last 24 hours', hint, choices: OUT_OF_TEN }];
  }
  const hint = '0: you cannot do it. 10: you do it as well as before the problem began.';
  return (activities ?? []).map((text) => ({ text, hint, choices: OUT_OF_TEN }));
}

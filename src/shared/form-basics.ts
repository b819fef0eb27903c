// Apart from the contract, so that the portal's pages get these without zod.

export const QUESTION_KINDS = [
  'SHORT_TEXT',
  'LONG_TEXT',
  'YES_NO',
  'ONE_CHOICE',
  'MANY_CHOICES',
  'SCALE',
  'DATE',
  'CONSENT',
  'HEADING',
] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

export const FORM_LIMITS = {
  questions: 100,
  choices: 30,
  answerCharacters: 5000,
  signatureStrokes: 100,
  linkDays: 14,
};
export const SCALE_TOP = 10;
export const SIGNATURE_CANVAS = { width: 600, height: 240 };

export const hasChoices = (kind: QuestionKind): boolean =>
  kind === 'ONE_CHOICE' || kind === 'MANY_CHOICES';

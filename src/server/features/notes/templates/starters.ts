import type { TemplateSection } from '../../../../shared/contract/notes.ts';

/** Model-written. Each clinic gets a copy, which is its own to change. */
export const STARTERS = {
  ASSESSMENT: {
    name: 'Initial assessment',
    sections: [
      {
        heading: 'Presenting complaint',
        hint: 'Where, since when, how it began, how it has changed',
      },
      {
        heading: 'Behaviour of symptoms',
        hint: 'What worsens and eases it; pattern over 24 hours; irritability',
      },
      {
        heading: 'Medical history',
        hint: 'Conditions, operations, medicines, scans, earlier treatment',
      },
      { heading: 'Red flags', hint: 'What was asked, and what was found' },
      { heading: 'Work, activity and goals', hint: 'What they need and want to get back to' },
      {
        heading: 'Examination',
        hint: 'Observation, movement, strength, neurological and special tests',
      },
      { heading: 'Assessment', hint: 'Working diagnosis, contributing factors, outlook' },
      { heading: 'Treatment today', hint: 'What was explained, agreed to and done; the response' },
      { heading: 'Plan', hint: 'Home exercise, visits, when to review or refer' },
    ],
  },
  SOAP: {
    name: 'SOAP note',
    sections: [
      { heading: 'Subjective', hint: 'What they report since last time' },
      { heading: 'Objective', hint: 'What you found and measured; treatment given' },
      { heading: 'Assessment', hint: 'What it means; progress towards their goals' },
      { heading: 'Plan', hint: 'Until and at the next visit' },
    ],
  },
  DISCHARGE: {
    name: 'Discharge summary',
    sections: [
      { heading: 'Reason for discharge', hint: 'Goals met, referred on, their own choice' },
      { heading: 'Treatment given', hint: 'What, over how many visits' },
      { heading: 'Outcome', hint: 'Symptoms, function and measures, against the first visit' },
      { heading: 'Advice', hint: 'What to keep up, and when to come back or see a doctor' },
    ],
  },
} satisfies Record<string, { name: string; sections: TemplateSection[] }>;

export type Starter = keyof typeof STARTERS;

import type * as z from 'zod';
import { Question, type FormTemplateDetails } from '../../../../shared/contract/forms.ts';

type Written = Omit<z.input<typeof Question>, 'id'>;

export const questionsOf = (written: Written[]): Question[] =>
  written.map((question, index) => Question.parse({ ...question, id: `q${index + 1}` }));
const choices = (...labels: string[]): Written['choices'] => labels.map((label) => ({ label }));

/** Model-written. Each clinic gets a copy, which is its own to check and change. */
export const STARTERS: Record<string, FormTemplateDetails> = {
  INTAKE: {
    name: 'Before your first visit',
    introduction:
      'Your answers help us to prepare, and leave more of your visit for you. It takes about five minutes. We might not read them until your visit, so if you feel very unwell, contact a doctor now.',
    needsSignature: true,
    questions: questionsOf([
      { kind: 'HEADING', label: 'What brings you here' },
      {
        kind: 'LONG_TEXT',
        label: 'What is the problem, and where do you feel it?',
        required: true,
      },
      {
        kind: 'ONE_CHOICE',
        label: 'How long have you had it?',
        required: true,
        choices: choices(
          'Less than 2 weeks',
          '2 to 6 weeks',
          '6 weeks to 3 months',
          'More than 3 months',
        ),
      },
      {
        kind: 'SCALE',
        label: 'How bad has the pain been this past week?',
        help: '0 is no pain, and 10 the worst you can imagine.',
      },
      { kind: 'LONG_TEXT', label: 'What would you most like to get back to?' },
      { kind: 'HEADING', label: 'Your health' },
      {
        kind: 'MANY_CHOICES',
        label: 'Have you ever had any of these?',
        choices: choices(
          'Heart trouble or a pacemaker',
          'High blood pressure',
          'Diabetes',
          'Asthma or another lung condition',
          'Epilepsy',
          'Osteoporosis',
          'Inflammatory arthritis',
          'Cancer',
          'A blood clot',
          'None of these',
        ),
      },
      {
        kind: 'MANY_CHOICES',
        label: 'Have you noticed any of these lately?',
        help: 'New trouble with your bladder or bowel, numbness between your legs, or chest pain needs urgent medical care. Do not wait for your visit.',
        required: true,
        choices: choices(
          'Weight loss that you cannot explain',
          'Fever or night sweats',
          'Pain that keeps you awake in any position',
          'New trouble with your bladder or bowel',
          'Numbness between your legs',
          'Growing weakness in an arm or leg',
          'Dizziness, blackouts or falls',
          'Chest pain',
          'None of these',
        ),
      },
      {
        kind: 'LONG_TEXT',
        label: 'Which medicines do you take?',
        help: 'Above all, blood thinners and steroids.',
      },
      { kind: 'LONG_TEXT', label: 'Have you had operations or serious injuries?' },
      {
        kind: 'SHORT_TEXT',
        label: 'Do you have any allergies?',
        help: 'Such as to latex or sticking plaster.',
      },
      { kind: 'YES_NO', label: 'Are you pregnant, or might you be?' },
    ]),
  },
  CONSENT: {
    name: 'Consent to treatment',
    introduction:
      'Please read each part, and ask us about anything that is unclear. You can change your mind at any time.',
    needsSignature: true,
    questions: questionsOf([
      {
        kind: 'CONSENT',
        consent: 'TREATMENT',
        required: true,
        label: 'Assessment and treatment',
        help: 'I agree to be assessed and treated. This may involve being touched, uncovering the affected area, and exercise, and I may be sore for a day or two afterwards. My practitioner will explain the benefits, risks and alternatives of what they propose. I may ask for a chaperone, and may refuse or stop any part. The clinic keeps a record of my care.',
      },
      {
        kind: 'CONSENT',
        consent: 'REMINDERS',
        required: true,
        label: 'Reminders',
        help: 'The clinic may remind me of my appointments and exercises.',
      },
      {
        kind: 'CONSENT',
        consent: 'MARKETING',
        label: 'News and offers',
        help: 'The clinic may send me news and offers. Saying no makes no difference to my care.',
      },
      {
        kind: 'SHORT_TEXT',
        label: 'If you are signing for someone else, how are you related to them?',
      },
    ]),
  },
};

import type { AutomaticKind } from '../../../../shared/automatic-mail/kinds.ts';
import type { Wording } from '../../../../shared/contract/automatic-mail.ts';

type BuiltIn = Wording & { enabled: boolean; timing: number[] };

function kind(subject: string, paragraphs: string[], rest: Partial<BuiltIn> = {}): BuiltIn {
  return { subject, body: paragraphs.join('\n\n'), sms: null, enabled: true, timing: [], ...rest };
}

const HELLO = 'Hello {{client.firstName}},';
const DETAILS = '{{appointment.details}}';
const TO_CHANGE = 'If the time does not suit, ring us on {{clinic.phone}}.';

/** A programme's title and a recall's reason could tell of a condition, so none of these has one. */
export const BUILT_IN: Record<AutomaticKind, BuiltIn> = {
  CONFIRMATION: kind('You are booked at {{clinic.name}} for {{appointment.when}}', [
    HELLO,
    'You are booked:',
    DETAILS,
    TO_CHANGE,
  ]),
  CHANGE: kind('A change to your booking at {{clinic.name}}', [
    HELLO,
    'Your booking has changed. This is how it stands now:',
    DETAILS,
    TO_CHANGE,
  ]),
  CANCELLATION: kind('Cancelled: {{appointment.when}} at {{clinic.name}}', [
    HELLO,
    'This booking is cancelled:',
    DETAILS,
    'To find another time, ring us on {{clinic.phone}}.',
  ]),
  REMINDER: kind(
    'Reminder for {{client.firstName}}: {{appointment.when}} at {{clinic.name}}',
    [
      HELLO,
      'We look forward to seeing you:',
      DETAILS,
      'If you cannot come, please tell us early, so that someone else can have the time.',
    ],
    {
      sms: '{{clinic.name}}: {{client.firstName}} has an appointment on {{appointment.when}}.',
      // A day before the usual cut-off, so that the link can still cancel.
      timing: [48],
    },
  ),
  PROGRAMME: kind('New exercises for {{client.firstName}} from {{clinic.name}}', [
    HELLO,
    'Your new exercise programme is ready. The portal shows what to do each day, and how.',
    'Sign in with this e-mail address. There is no password, and no app to install.',
  ]),
  MISSED_EXERCISES: kind(
    'How are the exercises going, {{client.firstName}}?',
    [
      HELLO,
      'No exercises have been ticked off for a few days. That happens, and there is nothing to catch up on: just start again with today’s.',
      'If something hurts or is unclear, tell us, and we will change the programme.',
    ],
    { enabled: false, timing: [3] },
  ),
  RECALL: kind(
    'Time for a visit to {{clinic.name}}',
    [
      HELLO,
      'We planned to get in touch about now, to hear how you are and whether another visit would help.',
      'To book, ring us on {{clinic.phone}}.',
    ],
    { enabled: false },
  ),
  OVERDUE_INVOICE: kind(
    'Payment reminder from {{clinic.name}}',
    [
      'Hello,',
      'Our records show {{invoice.balance}} as overdue:',
      '{{invoice.details}}',
      '{{invoice.howToPay}}',
      'If you have just paid, thank you, and please ignore this message.',
    ],
    { enabled: false, timing: [7, 21] },
  ),
};

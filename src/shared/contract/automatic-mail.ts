import * as z from 'zod';
import { AUTOMATIC_KINDS, AUTOMATIC_LIMITS } from '../automatic-mail/kinds.ts';
import { endpoint } from './endpoint.ts';
import { CalendarDate, Id, Nothing, requiredText, Version } from './fields.ts';

const Kind = z.enum(AUTOMATIC_KINDS);

const Wording = z.object({
  subject: z.string(),
  body: z.string(),
  /** Null for a kind that never goes by SMS. */
  sms: z.string().nullable(),
});
export type Wording = z.output<typeof Wording>;

export const AutomaticMail = Wording.extend({
  id: Kind,
  enabled: z.boolean(),
  /** Hours before an appointment, days of exercises missed, or days after an invoice was due. */
  timing: z.array(z.int()),
  builtIn: Wording,
  version: Version,
});
export type AutomaticMail = z.output<typeof AutomaticMail>;

export const listAutomaticMail = endpoint({
  method: 'GET',
  path: 'automatic-mail',
  summary: 'Each kind of automatic mail, with its switch, timing and wording',
  permission: 'automatic-mail',
  input: Nothing,
  output: z.object({
    items: z.array(AutomaticMail),
    canSendSms: z.boolean(),
    /** Clients cannot cancel by link within this time of an appointment. */
    cutOffMinutes: z.int(),
  }),
  reads: ['automatic-mail', 'clinic'],
});

const NewWording = z.object({
  id: Kind,
  subject: requiredText(AUTOMATIC_LIMITS.subject).optional(),
  body: requiredText(AUTOMATIC_LIMITS.body).optional(),
  sms: requiredText(AUTOMATIC_LIMITS.sms).optional(),
});

export const updateAutomaticMail = endpoint({
  method: 'PATCH',
  path: 'automatic-mail/:id',
  summary: 'Switch a kind of automatic mail, or change its timing or wording',
  permission: 'automatic-mail',
  input: NewWording.extend({
    enabled: z.boolean().optional(),
    timing: z.array(z.int()).min(1, 'Choose at least one').max(20).optional(),
    version: Version.optional(),
  }),
  output: AutomaticMail,
  changes: ['automatic-mail', 'email'],
});

export const previewAutomaticMail = endpoint({
  method: 'POST',
  path: 'automatic-mail/:id/preview',
  summary: 'A wording as an invented client would get it. Nothing is saved or sent',
  permission: 'automatic-mail',
  input: NewWording,
  output: Wording.extend({ buttons: z.array(z.string()) }),
});

export const NOT_REACHED_REASONS = {
  DECEASED: 'The client has died',
  TURNED_OFF: 'Reminders are turned off',
  DECLINED: 'Does not want reminders',
  IMPORTED: 'Imported without reminders',
  NO_ADDRESS: 'No e-mail address on record',
  FAILED: 'The message could not be delivered',
  DELAYED: 'The message is held up',
  TOO_LATE: 'Booked after the reminder was due',
} as const;
export type NotReachedReason = keyof typeof NOT_REACHED_REASONS;

export const NotReached = z.object({
  appointmentId: Id,
  start: z.string(),
  serviceName: z.string(),
  practitionerName: z.string(),
  clientId: Id,
  clientName: z.string(),
  /** The client's own first, then those of relatives who get their reminders, by name. */
  phones: z.array(z.object({ phone: z.string(), of: z.string().nullable() })),
  reason: z.enum(Object.keys(NOT_REACHED_REASONS) as NotReachedReason[]),
});
export type NotReached = z.output<typeof NotReached>;

export const listNotReached = endpoint({
  method: 'GET',
  path: 'reminders/not-reached',
  summary: 'A day’s unconfirmed appointments that no reminder has reached or will reach',
  permission: 'diary.read',
  input: z.object({
    /** By default tomorrow or, if that is empty, the next day in a week that has appointments. */
    date: CalendarDate.optional(),
  }),
  output: z.object({
    date: z.string(),
    /** All that day's appointments that are still ahead. */
    expected: z.int(),
    items: z.array(NotReached),
  }),
  reads: ['diary', 'email', 'clients'],
});

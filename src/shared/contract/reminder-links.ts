// The page behind the link in a confirmation or reminder. The token travels in a body, out of logs.
import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { clearable, text } from './fields.ts';
import { OwnAppointment } from './portal-appointments.ts';

const Link = z.object({ token: text(200) });

export const LinkedAppointment = OwnAppointment.omit({ id: true, clientId: true }).extend({
  /** A family may share an address, so the page says whose it is. */
  firstName: z.string(),
});
export type LinkedAppointment = z.output<typeof LinkedAppointment>;

export const openReminder = endpoint({
  method: 'POST',
  path: 'portal/reminder',
  summary: 'The appointment behind a mailed link. It changes nothing',
  permission: 'public',
  input: Link,
  output: LinkedAppointment,
});

export const confirmFromReminder = endpoint({
  method: 'POST',
  path: 'portal/reminder/confirm',
  summary: 'Say, through a mailed link, that the client is coming',
  permission: 'public',
  input: Link,
  output: LinkedAppointment,
});

export const cancelFromReminder = endpoint({
  method: 'POST',
  path: 'portal/reminder/cancel',
  summary: 'Cancel through a mailed link, before the cut-off',
  permission: 'public',
  input: Link.extend({ reason: clearable(text(500)) }),
  output: LinkedAppointment,
});

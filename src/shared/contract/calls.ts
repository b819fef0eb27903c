// The call of a video appointment. Its signals go over a WebSocket: see shared/calls.ts.
import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { ById, Id, Nothing, requiredText } from './fields.ts';

export const CALL_STATES = [
  'EARLY',
  'OPEN',
  'OVER',
  'CANCELLED',
  'MISSED',
  'IN_PERSON',
  'CLASS',
] as const;
export type CallState = (typeof CALL_STATES)[number];

/** Names no client, since whoever has the link reads it. */
export const Call = z.object({
  state: z.enum(CALL_STATES),
  practitionerName: z.string(),
  start: z.string(),
  end: z.string(),
  opensAt: z.string(),
  /** The server's time, for a countdown that does not depend on the device's clock. */
  now: z.string(),
});
export type Call = z.output<typeof Call>;

export const CallPass = z.object({
  /** The first message on the WebSocket. It is good for two minutes. */
  pass: z.string(),
  iceServers: z.array(
    z.object({ urls: z.array(z.string()), username: z.string(), credential: z.string() }),
  ),
});
export type CallPass = z.output<typeof CallPass>;

export const readCall = endpoint({
  method: 'GET',
  path: 'appointments/:id/call',
  summary: 'The call of one of your own video appointments, with the client’s link to it',
  permission: 'calls.join',
  input: ById,
  output: Call.extend({ clientLink: z.string(), hasRelay: z.boolean() }),
  reads: ['diary'],
});

export const joinCall = endpoint({
  method: 'POST',
  path: 'appointments/:id/call/pass',
  summary: 'A pass into the call of one of your own video appointments, while it is open',
  permission: 'calls.join',
  input: ById,
  output: CallPass,
});

export const listWaitingClients = endpoint({
  method: 'GET',
  path: 'calls/waiting',
  summary: 'The video appointments whose client is in the waiting room',
  permission: 'diary.read',
  input: Nothing,
  output: z.object({
    items: z.array(
      z.object({
        appointmentId: Id,
        clientName: z.string(),
        practitionerId: Id,
        practitionerName: z.string(),
        since: z.string(),
      }),
    ),
  }),
  reads: ['calls'],
});

export const sendCallLink = endpoint({
  method: 'POST',
  path: 'appointments/:id/call/invitation',
  summary: 'Send the client of a video appointment the link to its call',
  permission: 'diary.write',
  input: ById,
  output: Nothing,
  message: 'The link is on its way to the client.',
  changes: ['email'],
});

export const readOwnCall = endpoint({
  method: 'GET',
  path: 'portal/appointments/:id/call',
  summary: 'The call of one of the login’s appointments',
  permission: 'portal',
  input: ById,
  output: Call,
});

export const joinOwnCall = endpoint({
  method: 'POST',
  path: 'portal/appointments/:id/call/pass',
  summary: 'A pass into the call of one of the login’s appointments, while it is open',
  permission: 'portal',
  input: ById,
  output: CallPass,
});

const ByLink = z.object({ token: requiredText(200) });

export const readLinkedCall = endpoint({
  method: 'POST',
  path: 'portal/call',
  summary: 'The call behind a client’s link',
  permission: 'public',
  input: ByLink,
  output: Call,
});

export const joinLinkedCall = endpoint({
  method: 'POST',
  path: 'portal/call/pass',
  summary: 'A pass into the call behind a client’s link, while it is open',
  permission: 'public',
  input: ByLink,
  output: CallPass,
});

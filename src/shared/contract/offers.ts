// Freed time, offered to those on the wait list who fit it.
import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { Id, ListQuery, Nothing, pageOf, requiredText } from './fields.ts';
import { MODES } from './services.ts';

export const OFFER_LIMITS = {
  /** Between a change in the diary and its messages, so that a slip that is undone sends none. */
  waitMinutes: 5,
  /** No offer is made that leaves less time than this to answer. */
  minutesToAnswer: 15,
  clientsForOneTime: 20,
  forOneClientInADay: 3,
  /** No SMS goes from the one until the other, by the clinic's clock. */
  nightFrom: '21:00',
  nightUntil: '08:00',
} as const;

export const OFFER_STATUSES = [
  'OPEN',
  'ACCEPTED',
  'DECLINED',
  'TAKEN',
  'WITHDRAWN',
  'LAPSED',
] as const;
export type OfferStatus = (typeof OFFER_STATUSES)[number];

const OfferedTime = z.object({
  status: z.enum(OFFER_STATUSES),
  serviceName: z.string(),
  practitionerName: z.string(),
  start: z.string(),
  end: z.string(),
  expiresAt: z.string(),
});

export const Offer = OfferedTime.extend({
  id: Id,
  entryId: Id,
  clientId: Id,
  clientName: z.string(),
  madeAt: z.string(),
  appointmentId: Id.nullable(),
});
export type Offer = z.output<typeof Offer>;

export const listOffers = endpoint({
  method: 'GET',
  path: 'offers',
  summary: 'The offers made to the wait list, the latest first',
  permission: 'diary.read',
  input: ListQuery.omit({ search: true }).extend({ status: z.enum(OFFER_STATUSES).optional() }),
  output: pageOf(Offer),
  reads: ['wait-list', 'clients', 'services'],
});

const OfferSettings = z.object({ makesOffers: z.boolean() });

export const readOfferSettings = endpoint({
  method: 'GET',
  path: 'offers/settings',
  summary: 'Whether freed time is offered to the wait list',
  permission: 'diary.read',
  input: Nothing,
  output: OfferSettings,
  reads: ['wait-list'],
});

export const setOfferSettings = endpoint({
  method: 'PUT',
  path: 'offers/settings',
  summary: 'Switch offers on or off; those already made stand',
  permission: 'diary.write',
  input: OfferSettings,
  output: OfferSettings,
  changes: ['wait-list'],
});

export const OwnOffer = OfferedTime.extend({
  /** For a family that shares an address. */
  firstName: z.string().nullable(),
  mode: z.enum(MODES),
  isWaiting: z.boolean(),
  /** It was accepted, and that booking has been neither cancelled nor moved. */
  isBooked: z.boolean(),
});
export type OwnOffer = z.output<typeof OwnOffer>;

export const listOwnOffers = endpoint({
  method: 'GET',
  path: 'portal/offers',
  summary: 'The open offers to the login’s clients, each with the token that answers it',
  permission: 'portal',
  input: z.object({ clientId: Id.optional() }),
  output: z.object({ items: z.array(OwnOffer.extend({ token: z.string() })) }),
});

const ByLink = z.object({ token: requiredText(200) });

export const readOffer = endpoint({
  method: 'POST',
  path: 'portal/offer',
  summary: 'The offer behind a link; this changes nothing',
  permission: 'public',
  input: ByLink,
  output: OwnOffer,
});

export const acceptOffer = endpoint({
  method: 'POST',
  path: 'portal/offer/accept',
  summary: 'Book the offered time, if nobody was quicker',
  permission: 'public',
  input: ByLink,
  output: OwnOffer,
});

export const declineOffer = endpoint({
  method: 'POST',
  path: 'portal/offer/decline',
  summary: 'Turn an offer down, and perhaps leave the wait list',
  permission: 'public',
  input: ByLink.extend({ leaveWaitList: z.boolean().default(false) }),
  output: OwnOffer,
});

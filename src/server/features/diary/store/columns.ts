import type { Entry } from '../rules/entry.ts';
import { epochMs } from './fragments.ts';

export const ENTRY_COLUMNS = [
  'id',
  'sessionId',
  'clientId',
  'caseId',
  'status',
  'previousStatus',
  'price',
  'taxRate',
  'note',
  'seriesId',
  'seriesStart',
  'clientReached',
  'displacedFrom',
  'displacedStart',
  'displacedEnd',
  'cancelledAt',
  'cancelledBy',
  'cancellationReason',
  'cancelledLate',
  'feeWaived',
  'version',
  'createdAt',
] as const satisfies (keyof Entry)[];

export const SLOT_COLUMNS = [
  'sessions.practitionerId',
  'sessions.serviceId',
  'sessions.roomId',
  'sessions.mode',
  'sessions.capacity',
  'sessions.bufferBeforeMinutes',
  'sessions.bufferAfterMinutes',
  epochMs('sessions.start').as('start'),
  epochMs('sessions.end').as('end'),
] as const;

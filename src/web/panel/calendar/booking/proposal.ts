import { offers, type Service } from '../../../../shared/contract/services.ts';
import type { PickedClient } from '../../ui/ClientPicker.tsx';
import { isClass } from '../diary/entries.ts';
import type { Resources } from '../diary/use-resources.ts';
import type { PlacementValues } from './placement.ts';
import type { Repeat } from './repeat-rule.ts';

/** What is known when the dialog opens. It fills in the rest. */
export interface Proposal extends Partial<PlacementValues> {
  client?: PickedClient;
  /** Taken if it is still open. */
  caseId?: string | null;
  /** Booking takes this entry off the wait list. */
  waitListEntryId?: string;
}

export interface BookingValues extends PlacementValues, Repeat {
  client?: PickedClient | null;
  /** Undefined until one is chosen; empty for no case. */
  caseId?: string;
  note?: string;
}

/** The client of an appointment or a wait list entry, which carry the name in one piece. */
export function clientOf(record: { clientId: string; clientName: string }): PickedClient {
  return { id: record.clientId, firstName: record.clientName, lastName: null };
}

const LAST_SERVICE = 'calendar.service';

/** Most bookings are for the service that was booked last, so the next dialog starts on it. */
export function rememberService(serviceId: string): void {
  localStorage.setItem(LAST_SERVICE, serviceId);
}

function likelyService(services: Service[], practitionerId: string): Service | undefined {
  const offered = services.filter((service) => offers(service, practitionerId));
  const oneToOne = offered.filter((service) => !isClass(service));
  const last = oneToOne.find(({ id }) => id === localStorage.getItem(LAST_SERVICE));
  return last ?? oneToOne[0] ?? offered[0] ?? services[0];
}

export function startingValues(
  proposal: Proposal,
  { practitioners, services }: Resources,
  { today, myId }: { today: string; myId: string },
): Partial<BookingValues> {
  const asked = services.find(({ id }) => id === proposal.serviceId);
  const active = practitioners.filter((practitioner) => practitioner.active);
  const able = active.filter(({ id }) => !asked || offers(asked, id));
  const practitioner =
    active.find(({ id }) => id === proposal.practitionerId) ??
    able.find(({ id }) => id === myId) ??
    able[0] ??
    active[0];
  const service = asked ?? (practitioner && likelyService(services, practitioner.id));
  const { client, time, date = today, roomId = '' } = proposal;
  return {
    client,
    date,
    roomId,
    serviceId: service?.id,
    practitionerId: practitioner?.id,
    time,
    minutes: proposal.minutes ?? service?.durationMinutes,
    mode: proposal.mode ?? service?.mode,
    everyWeeks: 0,
    days: [],
    ends: 'count',
    count: 6,
  };
}

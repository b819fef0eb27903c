import type { Case } from '../../../../shared/contract/cases.ts';
import type { Warning } from '../../../../shared/contract/diary.ts';
import { offers } from '../../../../shared/contract/services.ts';
import { dateWarnings } from './case-warnings.ts';
import { knownService, practitionerName, type Directory } from './directory.ts';
import { closedFor, timeOffOf, workingSpans, type Rota, type TimeOff } from './rota.ts';
import type { Slot } from './slot.ts';
import { overlaps, SpanSet, type Span } from './spans.ts';
import { describeSpan } from './wording.ts';

export interface ClientFacts {
  deceased: boolean;
  archived: boolean;
  /** The appointments that they hold, but for those being moved. */
  visits: (Span & { practitionerId: string })[];
}

export interface Circumstances {
  directory: Directory;
  rota: Rota;
  now: number;
  client?: ClientFacts;
  /** The case that the appointment is on, or would be. */
  case?: Case;
  /** In a series, the time of day that each occurrence should have. */
  time?: string;
}

const AWAY: Record<TimeOff['kind'], string> = {
  BREAK: 'has a break',
  LEAVE: 'is on leave',
  SICK: 'is off sick',
  OTHER: 'has time off',
};

export function warningsFor(slot: Slot, circumstances: Circumstances): Warning[] {
  const { directory, rota, now, client, time } = circumstances;
  const warnings: Warning[] = [];
  const warn = (kind: Warning['kind'], message: string): void =>
    void warnings.push({ kind, message });
  const practitioner = practitionerName(directory, slot.practitionerId);
  const service = knownService(directory, slot.serviceId);

  const dates = rota.clock.datesTouching(slot);
  const closure = dates.map((date) => closedFor(rota, date)).find((name) => name !== undefined);
  if (closure !== undefined) warn('CLOSED_DAY', `The clinic is closed: ${closure}.`);
  else if (!new SpanSet(workingSpans(rota, slot.practitionerId, dates)).covers(slot)) {
    warn('OUTSIDE_HOURS', `This is outside ${practitioner}’s working hours.`);
  }
  const away = timeOffOf(rota, slot.practitionerId).find((each) => overlaps(each, slot));
  if (away) warn('TIME_OFF', `${practitioner} ${AWAY[away.kind]} then.`);
  if (!offers(service, slot.practitionerId))
    warn('NOT_OFFERED', `${practitioner} does not offer ${service.name}.`);
  if (slot.end <= now) warn('IN_THE_PAST', 'This time has passed.');

  const shown = rota.clock.read(slot.start).time;
  if (time !== undefined && shown !== time) {
    warn('CLOCK_CHANGE', `The clocks skip ${time} on this day, so it starts at ${shown}.`);
  }

  const visit = client?.visits.find((each) => overlaps(each, slot));
  if (visit) {
    const other = practitionerName(directory, visit.practitionerId);
    warn(
      'CLIENT_BUSY',
      `This client is already booked with ${other} on ${describeSpan(directory, visit)}.`,
    );
  }
  if (client?.deceased) warn('CLIENT_DECEASED', 'This client is recorded as deceased.');
  if (client?.archived) warn('CLIENT_ARCHIVED', 'This client is archived.');
  if (circumstances.case)
    warnings.push(...dateWarnings(circumstances.case, dates[0]!, directory.format));
  return warnings;
}

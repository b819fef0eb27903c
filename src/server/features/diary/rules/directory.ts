import type { Service } from '../../../../shared/contract/services.ts';
import { badInput, notFound } from '../../../../shared/errors.ts';
import type { Format } from '../../../../shared/format.ts';
import type { ClinicClock } from './clinic-clock.ts';

/** What a booking can name, and the clinic's rules for it. */
export interface Directory {
  /** In name order. */
  practitioners: Map<string, { id: string; name: string; active: boolean }>;
  services: Map<string, Service>;
  rooms: Map<string, { id: string; name: string; archived: boolean }>;
  clock: ClinicClock;
  locale: string;
  format: Format;
  slotStepMinutes: number;
  lateCancellationMinutes: number;
}

export function bookablePractitioner({ practitioners }: Directory, id: string): string {
  const practitioner = practitioners.get(id);
  if (!practitioner) throw notFound('practitioner');
  if (!practitioner.active)
    throw badInput('practitionerId', `${practitioner.name} is not active in the team.`);
  return id;
}

export function knownService({ services }: Directory, id: string): Service {
  const service = services.get(id);
  if (!service) throw notFound('service');
  return service;
}

export function bookableService(directory: Directory, id: string): Service {
  const service = knownService(directory, id);
  if (service.archived) throw badInput('serviceId', `The service “${service.name}” is archived.`);
  return service;
}

export function bookableRoom({ rooms }: Directory, id: string | null): string | null {
  if (id === null) return null;
  const room = rooms.get(id);
  if (!room) throw notFound('room');
  if (room.archived) throw badInput('roomId', `The room “${room.name}” is archived.`);
  return id;
}

export function practitionerName({ practitioners }: Directory, id: string): string {
  return practitioners.get(id)!.name;
}

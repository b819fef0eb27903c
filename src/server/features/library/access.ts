import { sql, type RawBuilder } from 'kysely';
import type { Role } from '../../../shared/permissions.ts';
import type { ClinicContext } from '../../platform/context.ts';

/** Work done for a team member, or with a null `actorId` for nobody, who sees what is public. */
export interface Viewer extends ClinicContext {
  actor?: { role: Role };
}

export type Place = 'library' | 'programme';

/**
 * The privacy rule, as a condition on `exercises`. A private exercise is seen by its uploader and,
 * only from inside a programme that holds it, by other practitioners.
 */
export function isSeenBy(viewer: Viewer, place: Place): RawBuilder<boolean> {
  if (place === 'programme' && viewer.actor?.role === 'PRACTITIONER') return sql`true`;
  return sql`coalesce(
    exercises.visibility = 'PUBLIC' or exercises.uploader_id = ${viewer.actorId}, false)`;
}

/** Leaves out the clips of every client but this one. */
export function suitsClient(clientId: string | null): RawBuilder<boolean> {
  return sql`coalesce(exercises.client_id is null or exercises.client_id = ${clientId}, false)`;
}

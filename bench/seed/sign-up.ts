import { caller } from '../../test/support/caller.ts';
import { CLINIC_DETAILS, signUp } from '../../test/support/clinic.ts';
import { withServer, type Settings } from '../server.ts';

const OWNER = 'owner@bench.test';
export const TIME_ZONE = CLINIC_DETAILS.timeZone;

/** Opens the clinic through the API, as its owner would, and resolves to its id. */
export function signUpClinic(settings: Settings): Promise<string> {
  return withServer(settings, async (server) => {
    const registration = { email: OWNER, clinicName: 'Harbour Physio', treatsClients: true };
    const owner = await signUp(server, registration);
    const { id } = await owner.patch('clinic', CLINIC_DETAILS);
    // A first look at the library gives the clinic its exercises.
    const { memberships } = await owner.get('auth/me');
    const { id: membershipId } = memberships.find(
      ({ role }: { role: string }) => role === 'PRACTITIONER',
    );
    await caller(server, await owner.post('auth/switch', { membershipId })).get('exercises');
    return id;
  });
}

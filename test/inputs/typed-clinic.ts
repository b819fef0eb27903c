import { staffedClinic } from '../api/walk.ts';
import { portalClient } from '../support/portal.ts';
import { readOperations } from './operations.ts';
import { typing } from './typing.ts';

/** A clinic, with a `client` in the portal, whose people type one of `texts` wherever they can. */
export async function typedClinic(site, texts) {
  const operations = await readOperations(site);
  const clinic = await staffedClinic(site);
  for (const role of ['manager', 'practitioner', 'staff'])
    clinic[role] = typing(clinic[role], operations, texts);
  await clinic.manager.patch('clinic');
  await clinic.manager.patch('billing-settings');
  await clinic.practitioner.patch('profile');
  clinic.client = typing(await portalClient(site, clinic), operations, texts);
  return clinic;
}

import { randomUUID } from 'node:crypto';
import { caller } from './caller.ts';
import { nextCode, nextMail } from './outbox.ts';

export const PASSWORD = 'heron gravel lantern';

export const CLINIC_DETAILS = {
  timeZone: 'Europe/London',
  currency: 'GBP',
  locale: 'en-GB',
  country: 'GB',
  address: '4 Quay Street, Bristol',
};

export const newEmail = (name = 'user') => `${name}.${randomUUID().slice(0, 8)}@example.test`;

/** A caller that also knows its `email` and, as `id`, its membership. */
async function member(site, tokens) {
  const self = caller(site, tokens);
  const { email, membershipId } = await self.get('auth/me');
  return Object.assign(self, { email, id: membershipId });
}

/** Registers and verifies, as a person would. */
export async function signUp(site, registration) {
  const { email = newEmail() } = registration;
  const person = { password: PASSWORD, firstName: 'Maya', lastName: 'Lindqvist' };
  await caller(site).post('auth/register', { ...person, ...registration, email });
  const code = await nextCode(site, email);
  return member(site, await caller(site).post('auth/verify/email', { email, code }));
}

/** A clinic that is open for work. Its owner is both `manager` and `practitioner`. */
export async function openClinic(site, details = {}) {
  const manager = await signUp(site, { clinicName: 'Harbour Physio', treatsClients: true });
  const { id, joinCode } = await manager.patch('clinic', { ...CLINIC_DETAILS, ...details });
  const { memberships } = await manager.get('auth/me');
  const membershipId = memberships.find(({ role }) => role === 'PRACTITIONER').id;
  const practitioner = await member(site, await manager.post('auth/switch', { membershipId }));

  /** Adds an approved PRACTITIONER or STAFF member. */
  async function hire(role, person = { firstName: 'Tomas', lastName: 'Reyes' }) {
    const { joinCode } = await manager.get('clinic');
    const colleague = await signUp(site, { joinCode, role, ...person });
    await manager.patch(`team/${colleague.id}`, { approvalStatus: 'APPROVED' });
    await nextMail(site, manager.email, /asks to join/);
    await nextMail(site, colleague.email, /You can now work/);
    return colleague;
  }
  return { id, joinCode, manager, practitioner, hire };
}

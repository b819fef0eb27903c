import { PASSWORD } from '../../support/clinic.ts';
import { ANY_MEMBER, MANAGER } from './roles.ts';

const proof = { currentPassword: PASSWORD };
const own = (input, refusal = 200) => ({ roles: ANY_MEMBER, input: () => input, refusal });
const ANY_MANAGER = [...MANAGER, 'pending MANAGER'];

// The walk goes on as the same people, so none of these may change how they log in.
export default {
  'GET profile': own({}),
  'PATCH profile': own({ phone: '07700 900123' }),
  'POST auth/password': own({ ...proof, password: PASSWORD }, 400),
  'POST auth/email': own({ ...proof, email: 'moved@example.test' }),
  'POST auth/email/confirm': own({ code: 'none' }, 400),
  'POST auth/two-factor/set-up': own(proof),
  'POST auth/two-factor/on': own({ totp: '' }, 400),
  'POST auth/two-factor/off': own(proof, 409),
  'POST auth/two-factor/recovery-codes': own(proof, 409),
  'GET auth/devices': own({}),
  'POST auth/devices/sign-out': own(proof),
  'GET clinic/security': { roles: ANY_MANAGER },
  'PATCH clinic/security': { roles: ANY_MANAGER, input: () => ({ idleMinutes: null }) },
  'POST team/:id/require-new-password': {
    roles: MANAGER,
    input: ({ practitioner }) => ({ id: practitioner.id }),
    refusal: 409,
  },
  'POST team/:id/reset-two-factor': {
    roles: MANAGER,
    input: ({ staff }) => ({ id: staff.id }),
    refusal: 409,
  },
};

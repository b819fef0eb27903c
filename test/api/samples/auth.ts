import { ANY_MEMBER, PUBLIC } from './roles.ts';

export default {
  'GET installation': { roles: PUBLIC },
  'POST auth/register': { roles: PUBLIC },
  'POST auth/verify/email': { roles: PUBLIC },
  'POST auth/resend': { roles: PUBLIC },
  'POST auth/forgot': { roles: PUBLIC },
  'POST auth/reset': { roles: PUBLIC },
  'POST auth/login': { roles: PUBLIC },
  'POST auth/refresh-token': { roles: PUBLIC },
  'POST auth/logout': { roles: PUBLIC },
  'POST auth/switch': { roles: ANY_MEMBER, input: (_clinic, self) => ({ membershipId: self.id }) },
  'GET auth/me': { roles: ANY_MEMBER },
  'POST auth/activity': { roles: ANY_MEMBER },
};

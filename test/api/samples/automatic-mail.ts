import { PUBLIC } from './roles.ts';

const roles = ['MANAGER', 'PRACTITIONER'];
const wording = { id: 'REMINDER', subject: 'See you on {{appointment.when}}' };

export default {
  'GET automatic-mail': { roles },
  'PATCH automatic-mail/:id': { roles, input: () => wording },
  'POST automatic-mail/:id/preview': { roles, input: () => wording },
  'GET reminders/not-reached': { roles: ['PRACTITIONER', 'STAFF'] },
  'POST portal/reminder': { roles: PUBLIC },
  'POST portal/reminder/confirm': { roles: PUBLIC },
  'POST portal/reminder/cancel': { roles: PUBLIC },
};

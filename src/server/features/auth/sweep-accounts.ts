import type { Job } from '../../platform/job.ts';
import { endLapsedLogins } from './logins/end-logins.ts';

const SIGNUP_HOURS = 7 * 24;

export const sweepAccounts: Job = {
  name: 'sweep-accounts',
  schedule: '17 * * * *',
  async run({ database: { db }, clock }) {
    const now = clock();
    await endLapsedLogins(db, now);
    await db.deleteFrom('mailedCodes').where('expiresAt', '<', now.toString()).execute();
    const longAgo = now.subtract({ hours: SIGNUP_HOURS }).toString();
    await db.deleteFrom('signups').where('createdAt', '<', longAgo).execute();
  },
};

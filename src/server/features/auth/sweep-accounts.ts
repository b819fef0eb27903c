import type { Job } from '../../platform/job.ts';

const SIGNUP_HOURS = 7 * 24;

export const sweepAccounts: Job = {
  name: 'sweep-accounts',
  schedule: '17 * * * *',
  async run({ database: { db }, clock }) {
    const now = clock();
    await db.deleteFrom('logins').where('expiresAt', '<', now.toString()).execute();
    await db.deleteFrom('mailedCodes').where('expiresAt', '<', now.toString()).execute();
    const longAgo = now.subtract({ hours: SIGNUP_HOURS }).toString();
    await db.deleteFrom('signups').where('createdAt', '<', longAgo).execute();
  },
};

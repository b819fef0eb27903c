import { sql } from 'kysely';
import { inClinic } from '../../platform/context.ts';
import type { Job } from '../../platform/job.ts';
import { closeGoneOffers } from './close-gone-offers.ts';
import { offerFreedTime } from './offer-freed-time.ts';

export const sendOffers = {
  name: 'send-offers',
  schedule: '* * * * *',
  async run(platform) {
    const due = await sql<{ clinicId: string }>`
      select clinics_with_offers_due(${platform.clock().toString()}) as clinic_id
    `.execute(platform.database.db);
    for (const clinic of due.rows) {
      try {
        await inClinic(platform, clinic, closeGoneOffers);
        // A transaction each, so that a cancelled series does not keep the diary locked.
        while (await inClinic(platform, clinic, offerFreedTime));
      } catch (err) {
        // Its work stays due, and must not hold up the other clinics'.
        platform.log.error({ err, ...clinic }, 'Offers to the wait list failed');
      }
    }
  },
} satisfies Job;

import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { useServer } from '../../../test/support/test-server.ts';
import { buildDemo } from './build-demo.ts';

const site = useServer({ now: '2027-04-06T10:10:00Z' });

test(
  'the demo’s diary has every status, series and classes, and no overlap',
  { timeout: 180_000 },
  async () => {
    await buildDemo(site.platform);
    const [facts] = await site.platform.database.asOwner(async (db) => {
      const { rows } = await sql`
      select count(*) as appointments, count(distinct status) as statuses, count(distinct series_id) as series,
        count(*) filter (where capacity > 1) as places, count(*) filter (where imported) as overlapping,
        count(*) filter (where status = 'COMPLETED' and start > '2027-04-06T10:10:00Z') as premature,
        count(*) filter (where exists (
          select from appointment_events where appointment_id = appointments.id and at > "end")) as belated
      from appointments join sessions on sessions.id = session_id`.execute(db);
      return rows;
    });
    expect(facts).toMatchObject({ statuses: 6, overlapping: 0, premature: 0, belated: 0 });
    expect(Math.min(facts.series, facts.places, facts.appointments / 10)).toBeGreaterThan(200);
  },
);

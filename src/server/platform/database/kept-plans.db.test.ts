import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openClinic } from '../../../../test/support/clinic.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { MOST_KEPT_PLANS } from './kept-plans.ts';

const site = useServer();

const onOneConnection = (planOwner, work) =>
  site.platform.database.keepingPlans(planOwner).connection().execute(work);
const rowsOf = async (db, statement) => (await statement.execute(db)).rows;

test('a kept plan shows the rows of the clinic that is entered now, whichever it was made in', async () => {
  const clinics = [await openClinic(site), await openClinic(site)];
  await onOneConnection(
    () => 'the same for both',
    async (connection) => {
      for (const id of [...clinics.map(({ id }) => id), randomUUID()]) {
        const seen = await connection.transaction().execute(async (db) => {
          await rowsOf(db, sql`select enter_clinic(${id})`);
          return rowsOf(
            db,
            sql`select distinct clinic_id as id from memberships where active = ${true}`,
          );
        });
        expect(seen).toEqual(clinics.filter((each) => each.id === id).map(() => ({ id })));
      }
      const uses = sql`select generic_plans from pg_prepared_statements where statement like 'select distinct%'`;
      expect(await rowsOf(connection, uses)).toEqual([{ genericPlans: 3 }]);
      expect(await rowsOf(connection, sql`show plan_cache_mode`)).toEqual([
        { planCacheMode: 'auto' },
      ]);
    },
  );
});

test('a connection keeps a bounded number of plans, however many clinics it serves', async () => {
  await onOneConnection(randomUUID, async (db) => {
    const counts = [];
    for (let clinic = 0; clinic <= MOST_KEPT_PLANS; clinic += 1) {
      const [{ count }] = await rowsOf(db, sql`select count(*) from pg_prepared_statements`);
      counts.push(count);
    }
    expect([Math.min(...counts), Math.max(...counts)]).toEqual([1, MOST_KEPT_PLANS]);
  });
});

test('a statement that a migration has outdated fails once, and is then prepared afresh', async () => {
  await onOneConnection(
    () => 'one clinic',
    async (db) => {
      const read = () => rowsOf(db, sql`select * from changing`);
      await rowsOf(db, sql`create temporary table changing as select 1 as first`);
      await read();
      await rowsOf(db, sql`alter table changing add second integer`);
      await expect(read()).rejects.toThrow('cached plan');
      expect(await read()).toEqual([{ first: 1, second: null }]);
    },
  );
});

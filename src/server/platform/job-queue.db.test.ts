import { expect, test, vi } from 'vitest';
import { useServer } from '../../../test/support/test-server.ts';
import { installJobQueue } from './job-queue.ts';

const site = useServer();

async function workOn(name, run) {
  const { database, jobQueue } = site.platform;
  await installJobQueue(database, [{ name }]);
  await jobQueue.work({ name }, run);
  await jobQueue.send(database.db, { name }, {});
}

test('a job that ends while the database is away does not end the process', async () => {
  let outage;
  await workOn('in-an-outage', async () => {
    outage = vi.spyOn(site.platform.database.pool, 'query').mockRejectedValue(new Error('Gone'));
    throw new Error('No database');
  });
  const markedAsFailed = () => outage?.mock.calls.some(([, values]) => values?.length === 3);
  await expect.poll(markedAsFailed).toBe(true);
  outage.mockRestore();
  expect(site.logLines.join()).toContain('The job queue cannot reach the database');
});

test('stopping waits for a job that was being fetched', async () => {
  let runs = 0;
  const countRun = async () => {
    await site.platform.database.db.selectFrom('throttles').selectAll().execute();
    runs += 1;
  };
  await workOn('at-a-stop', countRun);
  await site.restart();

  // Either it ran before the stop, or it is still waiting: it is never left as running.
  const { rows } = await site.platform.database.pool.query(
    `select state from pgboss.job where name = 'at-a-stop'`,
  );
  expect(rows).toEqual(runs === 1 ? [] : [{ state: 'created' }]);
});

import { test } from 'vitest';
import { expectToSurvive } from './support/kill-rounds.ts';
import { installOnOwnCluster } from './support/own-cluster.ts';

test('PostgreSQL loses no acknowledged write when Kinehub, or it too, gets kill -9', async () => {
  const { cluster, settings } = await installOnOwnCluster();
  async function killDatabase() {
    await cluster.crash();
    cluster.start();
  }
  await expectToSurvive(settings, async (round, killServer) => {
    if (round % 10 === 2) await killDatabase();
    await killServer(round % 10 === 3 ? killDatabase : undefined);
  });
});

import { onTestFinished } from 'vitest';
import { startCluster } from '../../support/postgres-cluster.ts';
import { install } from './installation.ts';

/** An installation on a PostgreSQL server that no other test uses, so that it may be broken. */
export async function installOnOwnCluster() {
  const cluster = await startCluster();
  onTestFinished(() => cluster.stop());
  const settings = await install('postgres', { DATABASE_URL: `${cluster.url}/postgres` });
  return { cluster, settings };
}

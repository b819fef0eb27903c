// The demo clinic has rows in nearly every table. It is built on the server, where that is quickest.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import {
  backUp,
  contentsAt,
  emptyInstallation,
  quietly,
  restore,
  scratchFolder,
} from '../../../test/support/backups.ts';
import { caller } from '../../../test/support/caller.ts';
import { unzip } from '../../../test/support/downloads.ts';
import { validBundle } from '../../../test/support/fhir.ts';
import { freePort } from '../../../test/support/free-port.ts';
import { useServer } from '../../../test/support/test-server.ts';
import { exportClinic } from '../features/backups/index.ts';
import { startServer } from '../main.ts';
import { readConfig } from '../platform/config.ts';
import { createLog } from '../platform/log.ts';
import { buildDemo } from './build-demo.ts';
import { DEMO_PASSWORD } from './people.ts';

const site = useServer({ now: '2027-04-06T10:10:00Z' });

const logIn = async (server) =>
  caller(
    server,
    await caller(server).post('auth/login', { email: 'tomas@demo.test', password: DEMO_PASSWORD }),
  );
const rowsOf = async (query) =>
  (await site.platform.database.asOwner((db) => query.execute(db.withoutPlugins()))).rows;

beforeAll(() => buildDemo(site.platform));

test('the demo’s diary has every status, series and classes, and no overlap', async () => {
  const [facts] = await rowsOf(sql`
    select count(*) as appointments, count(distinct status) as statuses, count(distinct series_id) as series,
      count(*) filter (where capacity > 1) as places, count(*) filter (where imported) as overlapping,
      count(*) filter (where status = 'COMPLETED' and start > '2027-04-06T10:10:00Z') as premature,
      count(*) filter (where exists (
        select from appointment_events where appointment_id = appointments.id and at > "end")) as belated
    from appointments join sessions on sessions.id = session_id`);
  expect(facts).toMatchObject({ statuses: 6, overlapping: 0, premature: 0, belated: 0 });
  expect(Math.min(facts.series, facts.places, facts.appointments / 10)).toBeGreaterThan(200);
});

test('the demo goes from embedded to PostgreSQL and back, with every table and file equal', async () => {
  const folder = await scratchFolder();
  const embedded = (name) => ({ DATA_DIR: join(folder, name), BACKUP_NIGHTLY: 'off' });
  async function move(from, to) {
    const file = join(folder, 'moving.zip');
    await backUp(from, file);
    await restore(to, file);
    return contentsAt(to);
  }

  const [first, server, last] = [embedded('first'), await emptyInstallation(), embedded('last')];
  const start = await move(site.settings, first);
  // The demo's own jobs are still running, so only what none of them writes is compared with it.
  const built = await contentsAt(site.settings);
  for (const table of ['users', 'letters', 'outcomes', 'programme_exercises', 'exercise_logs']) {
    expect(start.tables[table].length, table).toBeGreaterThan(0);
    expect(start.tables[table], table).toEqual(built.tables[table]);
  }
  expect(Object.keys(start.files).length).toBeGreaterThan(0);

  expect(await move(first, server)).toEqual(start);
  expect(await move(server, last)).toEqual(start);

  const config = readConfig({ ...last, PORT: String(await freePort()) });
  const running = await startServer(config, { log: createLog('silent') });
  try {
    expect((await (await logIn(running)).get('clients')).total).toBeGreaterThan(0);
  } finally {
    await running.stop();
  }
});

test('its export has each file that a row names, and no secret of any table', async () => {
  const file = join(await scratchFolder(), 'demo.zip');
  const [{ id: clinicId }] = await rowsOf(sql`select id from clinics`);
  expect(await exportClinic(site.platform, { clinicId, file }, quietly)).not.toContain('Warning');
  const zip = await unzip(await readFile(file));
  const json = Object.entries(zip)
    .flatMap(([path, content]) => (path.startsWith('json/') ? [content] : []))
    .join();

  const named = new Set(json.match(/(?<=Key":")files\/[^"]+/g));
  expect(named).toEqual(new Set(Object.keys(zip).filter((path) => path.startsWith('files/'))));
  // A password's hash, a sealed value or signed token, and a token or the hash of one.
  expect(json.match(/.{40}(\$argon2|eyJhbGci|["/=#](?=[\w-]*\d)[\w-]{43}["\\ ])/g)).toBeNull();
});

test('the fullest records are valid FHIR', async () => {
  const fullest = await rowsOf(sql`
    select distinct on (part) client_id from (
      select 'notes' as part, client_id from notes
      union all select 'outcomes', client_id from outcomes
      union all select 'letters', client_id from letters where status = 'FINAL'
      union all select 'forms', client_id from client_forms where submitted_at is not null
      union all select 'files', client_id from client_files
      union all select 'programmes', client_id from programmes where client_id is not null
    ) as parts group by part, client_id order by part, count(*) desc, client_id`);
  const tomas = await logIn(site);
  const types = new Set();
  for (const { client_id: id } of fullest) {
    const { resources } = await validBundle(site, tomas, id);
    for (const { resourceType } of resources) types.add(resourceType);
  }
  expect([...types]).toEqual(
    expect.arrayContaining(['Appointment', 'Observation', 'CarePlan', 'DocumentReference']),
  );
});

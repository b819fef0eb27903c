import { once } from 'node:events';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { openClinic } from '../support/clinic.ts';
import { isEmbedded, useServer } from '../support/test-server.ts';

const site = useServer();

async function connect(accessToken) {
  const socket = new WebSocket(`${site.url.replace('http', 'ws')}/v1/live`);
  onTestFinished(() => socket.close());
  const closed = once(socket, 'close').then(([code]) => code);
  const topics = [];
  socket.on('message', (text) => topics.push(...(JSON.parse(text).topics ?? [])));
  await once(socket, 'open');
  socket.send(accessToken);
  await Promise.race([once(socket, 'message'), closed]);
  return { topics, closed };
}

test('a change reaches those who may read it, and no other role or clinic', async () => {
  const [ours, theirs] = [await openClinic(site), await openClinic(site)];
  const [colleague, manager, stranger] = await Promise.all(
    [ours.practitioner, ours.manager, theirs.practitioner].map(({ accessToken }) =>
      connect(accessToken),
    ),
  );
  await ours.practitioner.try.post('clients', {});
  await ours.practitioner.post('clients', { firstName: 'Ada' });
  // Events keep their order, so once these have come, nothing earlier is still on its way.
  for (const clinic of [ours, theirs]) await clinic.manager.patch('clinic', { name: 'Renamed' });

  await expect.poll(() => colleague.topics).toEqual(['clients', 'clinic']);
  await expect.poll(() => manager.topics).toEqual(['clinic']);
  await expect.poll(() => stranger.topics).toEqual(['clinic']);
});

test('a connection without a good token is closed', async () => {
  expect(await (await connect('not a token')).closed).toBe(4401);
});

test.skipIf(isEmbedded())(
  'when the database drops its connections, browsers are told to catch up',
  async () => {
    const { practitioner } = await openClinic(site);
    const before = await connect(practitioner.accessToken);
    await site.platform.database.asOwner((db) =>
      sql`select pg_terminate_backend(pid) from pg_stat_activity
        where datname = current_database() and usename = current_user and pid <> pg_backend_pid()`.execute(
        db,
      ),
    );
    expect(await before.closed).toBe(1013);

    const after = await connect(practitioner.accessToken);
    await practitioner.post('clients', { firstName: 'Ada' });
    await expect.poll(() => after.topics).toEqual(['clients']);
  },
);

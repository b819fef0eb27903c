// The floor: the desk's answers, each from one prepared statement behind a bare route. There is no
// login, row-level security, check of input or output, history or audit entry.
import { readFileSync } from 'node:fs';
import Fastify from 'fastify';
import { searchQuery } from '../../src/server/features/clients/search/search-query.ts';
import { openDirectly } from '../database.ts';
import { TIME_ZONE } from '../seed/sign-up.ts';
import type { Settings } from '../server.ts';

type Fields = Record<string, string>;
type Row = Record<string, unknown>;
interface Input {
  Querystring: Fields;
  Params: Fields;
  Body: Fields;
}

const read = (name: string): string =>
  readFileSync(new URL(`${name}.sql`, import.meta.url), 'utf8');
const withParts = (text: string): string =>
  text.replace(/\{\{([\w-]+)\}\}/g, (_, part: string) => read(part));

const database = await openDirectly(process.env as unknown as Settings);
const { rows: members } = await database.pool.query<Fields>(`
  select m.id, m.clinic_id from memberships m join users u on u.id = m.user_id
  where u.email = 'practitioner1@bench.test'`);
const { id: memberId, clinic_id: clinicId } = members[0]!;

function statement(name: string, text = read(name)): (...values: unknown[]) => Promise<Row[]> {
  const query = { name, text: withParts(text) };
  return async (...values) =>
    (await database.pool.query<Row>({ ...query, values: [clinicId, ...values] })).rows;
}

const day = statement('calendar');
const week = statement(
  'week',
  read('calendar').replace('where s.', '$&practitioner_id = $5 and s.'),
);
const [search, client, book, me] = ['search', 'client', 'booking', 'me'].map((name) =>
  statement(name),
);

const app = Fastify()
  .get<Input>('/v1/calendar', async ({ query: { from, to, practitionerIds } }) => {
    const range = [from, to, TIME_ZONE];
    return {
      data: { sessions: await (practitionerIds ? week(...range, practitionerIds) : day(...range)) },
    };
  })
  .get<Input>('/v1/clients', async ({ query }) => {
    const { exact, near, typedKeys } = searchQuery(query.search!);
    const rows = await search!(exact, near, typedKeys, query.pageSize);
    const items = rows.map((row) => ({ ...row, total: undefined }));
    return { data: { items, total: rows[0]?.total ?? 0 } };
  })
  .get<Input>('/v1/clients/:id', async ({ params }) => ({ data: (await client!(params.id))[0] }))
  .post<Input>('/v1/appointments', async ({ body }) => ({
    data: (await book!(body.clientId, body.practitionerId, body.serviceId, body.start))[0],
  }))
  .get('/v1/auth/me', async () => ({ data: (await me!(memberId))[0] }));

process.once('SIGTERM', () => void app.close().then(() => database.close()));
console.log(
  `The floor is running at ${await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) })}`,
);

// No endpoint's count of statements grows with the rows that it returns.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { REPORTS } from '../../src/server/features/reports/catalogue.ts';
import { inClinic } from '../../src/server/platform/context.ts';
import { line, openBooks } from '../support/books.ts';
import { useServer } from '../support/test-server.ts';
import { statementCounter } from './count-statements.ts';
import { growingClinic, TODAY } from './growing-clinic.ts';
import { PUBLIC } from './samples/roles.ts';
import { call, endpoints, samples } from './walk.ts';

const ROUNDS_ADDED = 3;
/** A list that has come to fill its page asks once more, for its total. */
const LEEWAY = 1;
/** To begin, enter the clinic, read and commit. */
const STATEMENTS_A_BATCH = 4;

/** The lists to which the rounds add nothing. Each is still counted. */
const STAY_AS_LONG = [
  ...['auth/devices', 'clients/similar', 'clients/duplicates', 'service-categories'],
  ...['imports/:id/problems', 'imports/:id/kept', 'imports/:id/overlaps', 'videos/unfinished'],
  ...['availability', 'availability/next', 'wait-list/matches', 'offers', 'dashboard/gaps'],
  ...['portal/questionnaires', 'portal/consents', 'portal/exercises', 'portal/offers'],
  ...['portal/programme-requests', 'portal/messages/unread', 'portal/wait-list', 'calls/waiting'],
  ...['automatic-mail', 'reminders/not-reached', 'reports', 'reports/utilisation/records'],
];

const site = useServer({
  now: `${TODAY}T12:00:00Z`,
  settings: { RATE_LIMITS: 'off', WEBHOOKS_PRIVATE: 'on' },
});
let counter, few, more;

async function everyRead({ clinic, requestFor }) {
  const reads = new Map();
  for (const [name, { method, path }] of Object.entries(endpoints)) {
    if (method !== 'GET' || samples[name].roles === PUBLIC) continue;
    const { who, input } = await requestFor(name);
    reads.set(path, () => call(who, name, { ...input, ...pageOf(name) }));
  }
  const year = { from: '2031-01-01', to: '2031-12-31' };
  for (const [name, { groupings }] of REPORTS) {
    const read = (path, input) => () => clinic.practitioner.try.get(path, { ...year, ...input });
    for (const by of Object.keys(groupings))
      reads.set(`reports/${name} by ${by}`, read(`reports/${name}`, { by }));
    reads.set(`reports/${name}/records`, read(`reports/${name}/records`));
  }
  return reads;
}

const pageOf = (name) => (endpoints[name].input.shape.pageSize ? { pageSize: 200 } : {});

/** The second answer counts: the first may write an audit entry or a starter's rows, once. */
async function measure(reads) {
  const measured = new Map();
  for (const [name, read] of reads) {
    await read();
    const { status, body, statements } = await counter.during(read);
    measured.set(name, {
      status,
      statements,
      refusal: body.message,
      rows: body.data?.items?.length,
    });
  }
  return measured;
}

beforeAll(async () => {
  counter = statementCounter(site.platform.database);
  const growing = await growingClinic(site);
  await growing.grow();
  const reads = await everyRead(growing);
  few = await measure(reads);
  for (let round = 0; round < ROUNDS_ADDED; round++) await growing.grow();
  more = await measure(reads);
});
afterAll(() => counter?.stop());

const namesWhere = (holds) =>
  [...few.keys()].filter((name) => holds(few.get(name), more.get(name)));

test('every read is answered, and its statements are seen', () => {
  const refused = namesWhere((a, b) => a.status !== 200 || b.status !== 200);
  const unexpected = refused.filter((path) => !samples[`GET ${path}`]?.refusal);
  expect(unexpected.map((path) => `${path}: ${more.get(path).refusal}`)).toEqual([]);
  expect(namesWhere((a, b) => a.statements === 0 || b.statements === 0)).toEqual([]);
});

test('the lists grew by more rows than the leeway could hide', () => {
  const same = namesWhere((a, b) => a.rows !== undefined && b.rows - a.rows <= LEEWAY);
  expect(same.filter((name) => !STAY_AS_LONG.includes(name))).toEqual([]);
});

test('no read sends more statements for more rows', () => {
  const growing = namesWhere((a, b) => b.statements > a.statements + LEEWAY);
  expect(
    growing.map((name) => `${name}: ${few.get(name).statements}, ${more.get(name).statements}`),
  ).toEqual([]);
});

test('a long export asks for each batch, and has each row once, in the list’s order', async () => {
  const { desk, client } = await openBooks(site);
  const references = Array.from({ length: 260 }, (_, index) => `ref-${index}`);
  const exported = () => counter.during(async () => ({ csv: await desk.get('exports/invoices') }));
  const empty = await exported();
  for (const reference of references)
    await desk.post('invoices', { clientId: client.id, reference, lines: [line(100)] });

  const { csv, statements } = await exported();
  expect(csv.match(/ref-\d+/g)).toEqual(references.toReversed());
  expect(statements - empty.statements).toBeLessThanOrEqual(2 * STATEMENTS_A_BATCH);
});

test('work that no request asked for is not counted', async () => {
  const { statements } = await counter.during(async () => {
    const [{ id }] = await site.platform.database.asOwner((db) =>
      db.selectFrom('clinics').select('id').execute(),
    );
    await inClinic(site.platform, { clinicId: id }, ({ db }) =>
      db.selectFrom('clients').select('id').execute(),
    );
    return {};
  });
  expect(statements).toBe(0);
});

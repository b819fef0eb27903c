// To search further, set INPUTS_SEED to another number, or INPUTS_ROUNDS to more than 1.
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { PUBLIC } from '../api/samples/roles.ts';
import { callerOf, endpoints, inputFor, samples, staffedClinic } from '../api/walk.ts';
import { PASSWORD } from '../support/clinic.ts';
import { portalClient } from '../support/portal.ts';
import { loggedErrors, useBuiltServer } from './built-site.ts';
import { knownIds } from './known-ids.ts';
import { readOperations } from './operations.ts';
import { publicSamples } from './public-samples.ts';
import { allowed } from './values.ts';
import { variationsOf } from './variations.ts';
import { BROKEN_ADDRESSES, BROKEN_BODIES, encode, ODD_FILES, send } from './wire.ts';

const SEED = Number(process.env.INPUTS_SEED ?? 1);
const ROUNDS = Number(process.env.INPUTS_ROUNDS ?? 1);

/** These start a thread, hash a password or draw a PDF, so they get fewer requests. */
const COSTLY = /^POST (imports|auth|api-tokens)|\/(pdf|mail|take-over)$/;
/** These change who can work, or how, so they come after the records are written and read. */
const UNSETTLING = /^(?!GET)\w+ (auth|profile|team|clinic|billing-settings|webhooks)\b/;
const turnOf = (name) => (UNSETTLING.test(name) ? 2 : Number(name.startsWith('GET')));
const names = Object.keys(endpoints).sort((a, b) => turnOf(a) - turnOf(b));

// Each operation's requests claim an address of their own, for the limit on wrong passwords.
const site = useBuiltServer({ TRUST_PROXY: 'loopback', LOG_LEVEL: 'debug' });
let operations, clinic, ids;
const answers = { done: 0, refused: 0 };

async function openAnotherClinic() {
  clinic = await staffedClinic(site);
  clinic.client = await portalClient(site, clinic);
  ids = knownIds(clinic);
}

beforeAll(async () => {
  operations = await readOperations(site);
  await openAnotherClinic();
});

async function goodInput(name) {
  const who = callerOf(name, clinic);
  // This renews an access token that has run out.
  if (who.get) await who.get(who.clientId ? 'portal/me' : 'auth/me');
  if (samples[name].roles !== PUBLIC) return inputFor(name, clinic, who);
  const generated = allowed(operations[name].schema, '', ids.for);
  return publicSamples[name]?.(clinic) ?? fc.sample(generated, { seed: SEED, numRuns: 1 })[0];
}

/** Earlier requests may have left the clinic unable to do what a sample needs. */
const freshInput = (name) =>
  goodInput(name).catch(() => openAnotherClinic().then(() => goodInput(name)));

/** The server calls a webhook's `url`, so whatever was generated, it gets our receiver's. */
const withOurAddress = (input) =>
  input.url === undefined ? input : { ...input, url: site.receiver.url };

test.each(names)('%s answers no request with a 500', async (name) => {
  const operation = operations[name];
  const turn = names.indexOf(name);
  const logStart = site.server.output.length;
  let good = await freshInput(name);
  let isUsedUp = false;
  const failures = [];

  async function attempt(words, apply, garble = (request) => request) {
    const request = garble(encode(operation, withOurAddress(apply(good))));
    const { status, body } = await send(
      site,
      callerOf(name, clinic),
      request,
      `192.0.2.${turn % 250}`,
    ).catch((error) => ({ status: 599, body: { message: `${error.cause ?? error}` } }));
    if (isUsedUp && [401, 403, 404, 409].includes(status)) {
      [good, isUsedUp] = [await freshInput(name), false];
      return attempt(words, apply, garble);
    }
    if (status >= 500) failures.push(`${status} for ${words}: ${body.message}`);
    else if (status >= 400 && !body.message)
      failures.push(`${status} without a cause for ${words}`);
    answers[status === 200 ? 'done' : 'refused'] += 1;
    if (status !== 200 || operation.method === 'GET') return;
    isUsedUp = true;
    ids.learn(operation.path, body.data);
  }

  const { reaching, refused, pick } = variationsOf(operation, good, {
    seed: SEED * 1_000_000 + turn * 1000,
    rounds: ROUNDS,
    idsFor: (key) => ids.for(key, operation.path),
    passes: (fields) => endpoints[name].input.safeParse(fields).success,
  });
  const most = COSTLY.test(name) ? 3 * ROUNDS : Infinity;
  for (const { words, apply } of [...pick(refused, most), ...pick(reaching, most)])
    await attempt(words, apply);

  const garblings = { ...BROKEN_ADDRESSES, ...(operation.mediaType && BROKEN_BODIES) };
  for (const [words, garble] of pick(Object.entries(garblings), (good.file ? 6 : 2) * ROUNDS))
    await attempt(words, (input) => input, garble);
  const oddFiles = good.file ? Object.entries(ODD_FILES) : [];
  for (const [words, change] of pick(oddFiles, COSTLY.test(name) ? ROUNDS : Infinity))
    await attempt(words, (input) => ({ ...input, file: change(input.file) }));

  expect([...failures, ...loggedErrors(site, logStart)]).toEqual([]);
});

test('most requests reached their verb, and no job failed on what they stored', () => {
  console.info(`Generated requests: ${answers.done} done, ${answers.refused} refused`);
  expect(Object.keys(operations).sort()).toEqual(names.toSorted());
  expect(answers.done).toBeGreaterThan(5 * names.length);
  expect(loggedErrors(site)).toEqual([]);
});

test('the log of all this holds no password, login token, name or address', () => {
  const { output } = site.server;
  expect(output.split('"route":').length).toBeGreaterThan(answers.done);
  const telling = new RegExp(`${PASSWORD}|eyJ|[Oo]kafor|@example`);
  expect(output.split('\n').filter((line) => telling.test(line))).toEqual([]);
});

// The figures are written out here as docs/limits.md states them, apart from the code's constants.
import { execFileSync, spawnSync } from 'node:child_process';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import pg from 'pg';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { call, callerOf, endpoints, inputFor, staffedClinic } from '../api/walk.ts';
import { portalClient } from '../support/portal.ts';
import { calendar } from '../support/record-files.ts';
import { startUpload } from '../support/videos.ts';
import { blackSquare, sheetReaching, swelling, workbookOf, zipOf } from './bombs.ts';
import { loggedErrors, useBuiltServer } from './built-site.ts';
import { choicesOf, fieldsOf, nameOf, readOperations } from './operations.ts';
import { RAW_JSON } from './values.ts';
import { encode, send } from './wire.ts';

const MEGABYTE = 2 ** 20;
const MEMORY_CAP = 900 * MEGABYTE;
const ANY_ID = '00000000-0000-0000-0000-000000000000';

const site = useBuiltServer({ LOG_LEVEL: 'error' });
let clinic, operations;

async function tryWith(name, changes) {
  const who = callerOf(name, clinic);
  return call(who, name, { ...(await inputFor(name, clinic, who)), ...changes });
}

function expectRefusal({ status, body }, words) {
  expect(`${status} ${body.message}`).toMatch(/^4\d\d /);
  expect(body.message).toContain(words);
}

/** Well-formed parameters for its path, since others get a 404 before any field is looked at. */
function pathOf({ path, schema }) {
  const valueFor = ({ format, enum: choices }) =>
    choices?.[0] ?? { uuid: ANY_ID, date: '2031-03-03' }[format] ?? 'a';
  const keys = path.match(/(?<=:)\w+/g) ?? [];
  return Object.fromEntries(keys.map((key) => [key, valueFor(schema.properties[key])]));
}

const hasPrlimit = !spawnSync('prlimit', ['--version']).error;

describe.skipIf(!hasPrlimit)('under a cap on memory, which needs prlimit', () => {
  beforeAll(async () => {
    // On all that the process can write to: every thread's heap, buffers, and native libraries.
    execFileSync('prlimit', [`--pid=${site.server.child.pid}`, `--data=${MEMORY_CAP}`]);
    clinic = await staffedClinic(site);
    clinic.client = await portalClient(site, clinic);
    operations = await readOperations(site);
  });

  afterEach(async () => {
    const { manager, practitioner, staff } = clinic;
    // This also renews the access tokens.
    for (const member of [manager, practitioner, staff]) await member.get('auth/me');
    await clinic.client.get('portal/me');
    expect(loggedErrors(site)).toEqual([]);
  });

  test('every text, list and number of the OpenAPI document is refused one past its limit', async () => {
    let count = 0;
    for (const [name, operation] of Object.entries(operations)) {
      const inPath = pathOf(operation);
      for (const field of fieldsOf(operation.schema)) {
        // Half a point of a drawing is refused as such, before its range is looked at.
        if (field[0].key in inPath || field.some(({ schema }) => schema.prefixItems)) continue;
        const [schema, ...others] = choicesOf(field.at(-1).schema).filter(
          ({ type }) => type !== 'null',
        );
        const { maxLength, maxItems, maximum } = schema;
        const limit = maxLength ?? maxItems ?? maximum;
        const isSentAsText = operation.mediaType !== 'application/json';
        if (!limit || limit >= 2 ** 31 - 1 || others.length > 0) continue;
        if (isSentAsText && (field.length > 1 || operation.mediaType || field[0].key === 'page'))
          continue;

        const past = maxLength
          ? 'x'.repeat(limit + 1)
          : maxItems
            ? Array(limit + 1).fill('x')
            : limit + 1;
        const input = field.reduceRight(
          (value, { key }) =>
            /^\d+$/.test(key) ? Object.assign([], { [key]: value }) : { [key]: value },
          past,
        );
        const { body } = await send(
          site,
          callerOf(name, clinic),
          encode(operation, { ...inPath, ...input }),
        );
        const causes = body.errors?.filter(({ path }) => path === nameOf(field)) ?? [];
        const words = causes
          .map(({ message }) => message.replace(/(?<=\d),/g, '').replace('a year', '365 days'))
          .join();
        expect.soft(words, `${name} ${nameOf(field)}: ${body.message}`).toContain(`${limit}`);
        count += 1;
      }
    }
    expect(count).toBeGreaterThan(500);
  });

  describe('JSON', () => {
    test('of more than 1 MB', async () => {
      const note = 'x'.repeat(MEGABYTE);
      expectRefusal(await tryWith('POST clients', { note }), 'larger than 1 MB');
    });

    test('that is half a million levels deep', async () => {
      const deep = encode(operations['POST clients'], { tags: 'a deep list' });
      deep.body = deep.body.replace(RAW_JSON['a deep list'], '['.repeat(5e5) + ']'.repeat(5e5));
      expectRefusal(await send(site, clinic.staff, deep), 'tags.0: Must be text');
    });

    test.each([
      ['POST portal/form/submit', 'answers', 100],
      ['POST form-templates', 'questions', 100],
      ['POST invoices', 'lines', 200],
      ['POST programmes', 'exercises', 60],
    ])('to %s with a megabyte of %s, several times at once', async (name, list, limit) => {
      const long = encode(operations[name], { token: 'a', [list]: Array(340_000).fill({}) });
      const answers = await Promise.all(
        [1, 2, 3].map(() => send(site, callerOf(name, clinic), long)),
      );
      for (const answer of answers) expectRefusal(answer, `${list}: Choose at most ${limit}`);
    });
  });

  describe('an upload', () => {
    const SIZES = [
      [/^POST imports\/attachments/, 2048],
      [/^POST imports/, 100],
      [/(logo|photo)$/, 5],
      [/(pictures|poster|messages\/file)$/, 25],
      [/captions$/, 1],
      [/mail-uploads$/, 10],
      [/:id\/files$/, 50],
      [/portal.*video$/, 200],
    ];

    /** Sends a file of that size only as long as the server has not answered. */
    async function upload(name, bytes, isAnnounced) {
      const { method, path } = operations[name];
      const head = '--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n';
      const sending = request(`${site.url}/v1/${path.replace(/:\w+/g, ANY_ID)}`, {
        method,
        agent: false,
        headers: {
          authorization: `Bearer ${callerOf(name, clinic).accessToken}`,
          'content-type': 'multipart/form-data; boundary=b',
          connection: 'keep-alive',
          ...(isAnnounced && { 'content-length': bytes }),
        },
      });
      const answered = new Promise((resolve, reject) =>
        sending.on('response', resolve).on('error', reject),
      );
      sending.write(head);
      if (!isAnnounced) sending.write(Buffer.alloc(bytes));
      const response = await answered;
      const answer = { status: response.statusCode, body: await json(response) };
      sending.destroy();
      return answer;
    }

    const uploads = Object.keys(endpoints).filter((name) => endpoints[name].upload);
    test.each(uploads)('to %s that is too large, before it is sent', async (name) => {
      const [, megabytes] = SIZES.find(([path]) => path.test(name));
      const answer = await upload(name, (megabytes + 2) * MEGABYTE, true);
      expectRefusal(answer, `larger than ${megabytes} MB`);
    });

    test('that does not say its size, once it passes the limit', async () => {
      expectRefusal(await upload('PUT clinic/logo', 5 * MEGABYTE + 100, false), 'larger than 5 MB');
    });

    test('of a video of more than 2 GB', async () => {
      const { id } = await clinic.staff.post('exercises', { name: 'Wall slide' });
      const response = await startUpload(site, clinic.staff, id, 2 ** 31 + 1);
      expectRefusal({ status: response.status, body: await response.json() }, 'at most 2 GB');
    });
  });

  describe('a small picture of 900 megapixels', () => {
    let file;
    beforeAll(() => void (file = ['vast.png', blackSquare(30_000)]));

    test.each([
      ['PUT clinic/logo', 25],
      ['PUT team/:id/photo', 25],
      ['POST exercises/:id/pictures', 120],
      ['PUT videos/:id/poster', 120],
    ])('to %s', async (name, limit) => {
      expectRefusal(await tryWith(name, { file }), `more than ${limit} megapixels`);
    });

    test('is kept as a plain file in a message, and never drawn', async () => {
      const { body } = await tryWith('POST clients/:id/messages/file', { file });
      expect(body.data.file).toMatchObject({ previewUrl: null });
    });
  });

  describe('an import', () => {
    const manyFiles = () =>
      Object.fromEntries(Array.from({ length: 20_001 }, (_, n) => [`7/${n}`, swelling(0)]));

    test.each([
      ['clients', 'a workbook of 3 GB', () => workbookOf(swelling(3)), 'more than 300 MB'],
      ['notes', 'a workbook of 3 GB', () => workbookOf(swelling(3)), 'more than 300 MB'],
      ['clients', 'a workbook that hides its 3 GB', () => workbookOf(swelling(3, 900)), 'damaged'],
      [
        'clients',
        'a sheet’s last cell',
        () => workbookOf(sheetReaching('XFD', 1_048_576)),
        '1,000 columns',
      ],
      [
        'clients',
        'a cell far away',
        () => workbookOf(sheetReaching('ALL', 400_000)),
        '30,000,000 cells',
      ],
      ['clients', 'row two billion', () => workbookOf(sheetReaching('A', 2e9)), '500,000 rows'],
      ['clients', 'ten million rows', () => `Name\n${'Al\n'.repeat(1e7)}`, '500,000 rows'],
      [
        'clients',
        'a row too wide',
        () => `Name\n${'a,'.repeat(1001)}`.replace('Name', 'Name,Phone'),
        '1,000 columns',
      ],
      ['clients', 'a line without end', () => `Name,Phone\nAda${','.repeat(2e7)}`, 'never ends'],
      [
        'attachments',
        'a zip of 12 GB',
        () => zipOf(Object.fromEntries([...'abcd'].map((name) => [`7/${name}`, swelling(3)]))),
        'more than 10 GB',
      ],
      ['attachments', 'a zip of 20,001 files', () => zipOf(manyFiles()), 'more than 20,000 files'],
    ])('of %s from %s', async (kind, _, make, words) => {
      expectRefusal(await tryWith(`POST imports/${kind}`, { file: ['file', make()] }), words);
    });

    test('of a workbook that is made like those, but small, goes through', async () => {
      const file = ['file', workbookOf(sheetReaching('C', 9))];
      expect((await tryWith('POST imports/clients', { file })).body.data.created).toBe(1);
    });

    test('leaves out a zip’s file of 3 GB, and one that hides its size', async () => {
      await clinic.staff.post('clients', { firstName: 'Ada', oldSystemId: '7' });
      const file = ['file', zipOf({ '7/a.txt': swelling(3), '7/b.txt': swelling(3, 900) })];
      const { body } = await tryWith('POST imports/attachments', { file });
      expect(body.data.problems.map(({ message }) => message)).toEqual([
        expect.stringContaining('50 MB'),
        expect.stringContaining('damaged'),
      ]);
    });

    test('cuts off or leaves out a calendar’s endless series', async () => {
      const upTo = (end, start = 0) => Array.from({ length: end }, (_, n) => n + start).join();
      const rules = {
        'FREQ=SECONDLY': 'more often than daily',
        [`FREQ=YEARLY;BYYEARDAY=${upTo(365, 1)};BYHOUR=${upTo(24)};BYMINUTE=${upTo(60)};BYSECOND=${upTo(60)}`]:
          'more than 24 times a day',
        'FREQ=DAILY;COUNT=999999999': 'more than 5,000 times',
        [Array(2000).fill('FREQ=DAILY').join('|RRULE:')]: 'more than 7 rules',
        'FREQ=YEARLY': 'is imported up to that day',
      };
      const events = Object.keys(rules).map(
        (rule) => `DTSTART:20000103T090000Z|DURATION:PT30M|SUMMARY:Lunch|RRULE:${rule}`,
      );
      const file = ['diary.ics', calendar(...events)];
      const { body } = await tryWith('POST imports/appointments', { file, dryRun: true });
      const problems = body.data.problems.map(({ message }) => message).join('\n');
      for (const words of Object.values(rules)) expect(problems).toContain(words);
    });
  });

  test.each([
    ['POST appointments', { rrule: 'FREQ=DAILY;COUNT=999999999' }, '500 appointments'],
    ['POST appointments', { rrule: 'FREQ=DAILY;UNTIL=21991231' }, '500 appointments'],
    ['POST appointments', { rrule: 'FREQ=YEARLY;COUNT=12' }, '10 years'],
    ['POST appointments', { end: '2199-01-01T00:00Z' }, '24 hours'],
    ['GET calendar', { from: '2031-01-01', to: '2031-02-12' }, '42 days'],
    ['GET availability', { from: '2031-01-01', to: '2031-04-03' }, '92 days'],
    ['GET wait-list/matches', { end: '2199-01-01T00:00Z' }, '7 days'],
    ['GET time-off', { from: '1850-01-01T00:00Z', to: '2199-01-01T00:00Z' }, '800 days'],
    ['GET reports/:name', { name: 'utilisation', from: '1850-01-01' }, '732 days'],
    ['POST imports/appointments', { until: '2199-01-01' }, '10 years'],
  ])('%s with %j', async (name, changes, words) => {
    expectRefusal(await tryWith(name, changes), words);
  });

  test.each([
    ['POST webhooks', 20],
    ['POST api-tokens', 50],
    ['POST client-fields', 60],
    ['POST saved-replies', 200],
    ['POST programme-categories', 200],
    ['POST exercises/:id/pictures', 6],
    ['POST portal/wait-list', 5],
  ])('%s is refused past %i', async (name, limit) => {
    const { id } = await inputFor(name, clinic, callerOf(name, clinic));
    let answer = { status: 200 };
    for (let made = 0; made <= limit && answer.status === 200; made += 1)
      answer = await tryWith(name, { id });
    expectRefusal(answer, ` ${limit} `);
  });

  test('an export of more than 100,000 rows', async () => {
    const database = new pg.Client(site.settings.DATABASE_URL);
    await database.connect();
    await database
      .query(
        `insert into contacts (clinic_id, kind, name)
         select $1, 'DOCTOR', 'Dr ' || n from generate_series(0, 100000) n`,
        [clinic.id],
      )
      .finally(() => database.end());
    expectRefusal(await tryWith('GET exports/contacts', {}), '100,000 rows');
  });
});

// Every write of the API is made with awkward text in each field. Then all that leaves is read.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import contentDisposition from 'content-disposition';
import ICAL from 'ical.js';
import Papa from 'papaparse';
import PostalMime from 'postal-mime';
import readExcelFile from 'read-excel-file/node';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findChromium } from '../../scripts/programs.mjs';
import { toHttp } from '../../src/shared/contract/endpoint.ts';
import { PUBLIC } from '../api/samples/roles.ts';
import { call, callerOf, endpoints, inputFor, samples } from '../api/walk.ts';
import { unzip } from '../support/downloads.ts';
import { nextMail } from '../support/outbox.ts';
import { pdfText } from '../support/pdf.ts';
import { loggedErrors, useBuiltServer } from './built-site.ts';
import { pageReader } from './page-reader.ts';
import { typedClinic } from './typed-clinic.ts';
import { addressesIn } from './typed-pages.ts';
import { AWKWARD_TEXTS, TYPED } from './typing.ts';

const FIRST_LINE = TYPED.split('\r')[0];
const names = Object.keys(endpoints).filter((name) => samples[name].roles !== PUBLIC);
const downloads = (pattern) =>
  names.filter((name) => endpoints[name].download && pattern.test(name));

const site = useBuiltServer({ LOG_LEVEL: 'debug' });
let clinic;

async function fetchFile(address, who = {}) {
  await who.get?.(who.clientId ? 'portal/me' : 'auth/me');
  const response = await fetch(new URL(address, `${site.url}/v1/`), {
    headers: { authorization: `Bearer ${who.accessToken}` },
  });
  const bytes = Buffer.from(await response.arrayBuffer());
  expect(response.status, `${bytes.subarray(0, 300)}`).toBe(200);
  expect(response.headers.has('x-typed')).toBe(false);
  const { parameters } = contentDisposition.parse(response.headers.get('content-disposition'));
  expect(Object.keys(parameters)).toEqual(['filename']);
  return { bytes, fileName: parameters.filename };
}

async function download(name, changes = {}) {
  const who = callerOf(name, clinic);
  const input = { ...(await inputFor(name, clinic, who)), ...changes };
  return (await fetchFile(toHttp(endpoints[name], input).url, who)).bytes;
}

/** Each typed text is there as it was typed: not run, escaped twice, or cut at its tag. */
function expectAsTyped(text, where) {
  const packed = text.replace(/\s/g, '');
  const starts = packed.match(/=2\+3.{0,20}/g) ?? [];
  expect
    .soft(
      starts.filter((start) => !start.startsWith(`=2+3"'><x-typed>$&amp;`)),
      where,
    )
    .toEqual([]);
  return starts.length;
}

function expectHarmlessCsv(bytes) {
  const text = bytes.toString().replace(/^\uFEFF/, '');
  const { data: rows, errors } = Papa.parse(text, { delimiter: ',', skipEmptyLines: true });
  expect(errors).toEqual([]);
  expect(new Set(rows.map((cells) => cells.length)).size).toBe(1);
  expect(rows.flat().filter((cell) => /^\s*([=+@]|-(?![\d.]+$))/.test(cell))).toEqual([]);
  return expectAsTyped(rows.flat().join('|'.repeat(20)));
}

function expectWholeCalendar(text) {
  expect(text).not.toMatch(/^X-Typed/im);
  const events = new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent');
  const summaries = events.map((event) => event.getFirstPropertyValue('summary')).join();
  expect(summaries).toContain(FIRST_LINE);
}

beforeAll(async () => {
  clinic = await typedClinic(site, AWKWARD_TEXTS);
});

test('every write takes awkward text, or refuses it at its field', async () => {
  // A group mail needs a group, which a newly typed tag is not.
  const writes = names.filter(
    (name) => /^P/.test(name) && !/ (auth|imports|group-mails)\b/.test(name),
  );
  for (const name of writes) {
    const who = callerOf(name, clinic);
    const answer = await inputFor(name, clinic, who)
      .then((input) => call(who, name, input))
      .catch((error) => ({ body: error }));
    expect
      .soft(answer.status, `${name}: ${answer.body.message}`)
      .toBe(samples[name].refusal ?? 200);
  }
});

test.each(downloads(/pdf$/))('%s prints it as typed', async (name) => {
  const text = await pdfText(await download(name));
  // Once is in the letterhead, and once in the footer.
  expect(expectAsTyped(text)).toBeGreaterThan(3);
});

describe('a table has no cell that can run, and no row out of line', () => {
  // These hold no typed text, or no rows, with the samples' filters.
  const WITHOUT_FREE_TEXT = /problems|audit-log|uninvoiced|mails|reports/;
  const tables = downloads(/exports\/|\.csv$|\/export$/);

  test.each(tables.filter((name) => !name.endsWith('.xlsx')))('%s as CSV', async (name) => {
    const count = expectHarmlessCsv(await download(name));
    if (!WITHOUT_FREE_TEXT.test(name)) expect(count).toBeGreaterThan(0);
  });

  test.each(tables.filter((name) => !name.endsWith('.csv')))('%s for Excel', async (name) => {
    const bytes = await download(name, { format: 'xlsx' });
    expect(Object.values(await unzip(bytes)).join()).not.toMatch(/<f[ >]|<x-typed/);
    const [{ data }] = await readExcelFile(bytes);
    const count = expectAsTyped(data.flat().join('|'.repeat(20)));
    if (!WITHOUT_FREE_TEXT.test(name)) expect(count).toBeGreaterThan(0);
  });

  test('in any report', async () => {
    const { items } = await clinic.practitioner.get('reports');
    const year = new Date().getFullYear();
    let count = 0;
    for (const { name } of items) {
      for (const dates of [{}, { from: `${year - 1}-12-01`, to: `${year + 1}-01-31` }])
        count += expectHarmlessCsv(await download('GET reports/:name/export', { name, ...dates }));
    }
    expect(count).toBeGreaterThan(0);
  });
});

test('calendar files gain no property', async () => {
  expectWholeCalendar(`${await download('GET portal/appointments/:id/calendar')}`);
  const { url } = await clinic.practitioner.post('calendar-feed');
  expectWholeCalendar(`${(await fetchFile(url)).bytes}`);
});

test('a file’s name stays inside its header, and inside the client’s archive', async () => {
  const { id } = await inputFor('GET files/:id/link', clinic);
  const { clientId } = await clinic.practitioner.patch(`files/${id}`);
  const { downloadUrl } = await clinic.practitioner.get(`files/${id}/link`);
  expect((await fetchFile(downloadUrl)).fileName).toContain('<x-typed>');

  const archive = await unzip(await download('GET clients/:id/record.zip', { id: clientId }));
  expect(Object.keys(archive).filter((path) => /[\p{Cc}<>:"\\]/u.test(path))).toEqual([]);
  expect(Object.keys(archive).join()).toContain('x-typed');
});

test('FHIR has no markup in its narratives', async () => {
  const { id: clientId } = await inputFor('GET clients/:id/fhir', clinic);
  for (const name of ['POST clients/:id/cases', 'POST clients/:id/notes'])
    await call(clinic.practitioner, name, { ...(await inputFor(name, clinic)), id: clientId });
  const text = `${await download('GET clients/:id/fhir', { id: clientId })}`;
  JSON.parse(text, (key, value) => {
    if (key === 'div') expect(value).not.toContain('<x-typed');
    return value;
  });
  expect(text).toContain('<x-typed>');
});

test('mail gains no header, recipient or markup', async () => {
  const { client, practitioner } = clinic;
  await call(
    client,
    'POST portal/appointments',
    await inputFor('POST portal/appointments', clinic, client),
  );
  await practitioner.post('mails', { clientId: client.clientId });
  await nextMail(site, client.email, /^=2\+3/);

  const folder = join(site.dataDir, 'outbox');
  async function readAll() {
    const files = (await readdir(folder)).filter((file) => file.endsWith('.eml'));
    return Promise.all(
      files.map(async (file) => PostalMime.parse(await readFile(join(folder, file)))),
    );
  }
  const calendarsIn = (mails) =>
    mails
      .flatMap(({ attachments }) => attachments)
      .filter(({ mimeType }) => mimeType === 'text/calendar');
  await expect
    .poll(async () => calendarsIn(await readAll()).length, { timeout: 300_000, interval: 1000 })
    .toBeGreaterThan(0);

  const mails = await readAll();
  for (const { headers, to, cc, bcc, from, subject, html = '', text, attachments } of mails) {
    expect(headers.map(({ key }) => key)).not.toContain('x-typed');
    expect([to.length, cc, bcc, from.address]).toEqual([
      1,
      undefined,
      undefined,
      'kinehub@localhost',
    ]);
    expect([subject, from.name, ...attachments.map(({ filename }) => filename)].join()).not.toMatch(
      /[\r\n]/,
    );
    expect(html).not.toContain('<x-typed');
    expectAsTyped(text);
  }
  for (const { content } of calendarsIn(mails)) expectWholeCalendar(`${Buffer.from(content)}`);
  expect(mails.filter(({ html }) => html?.includes('&lt;x-typed&gt;')).length).toBeGreaterThan(10);
  expect(loggedErrors(site)).toEqual([]);
});

describe('in Chromium', () => {
  let browser, addresses;
  beforeAll(async () => {
    addresses = await addressesIn(clinic);
    browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  });
  afterAll(() => browser?.close());

  test.each(['practitioner', 'manager', 'client'])(
    'the %s’s pages show it as typed',
    async (role) => {
      const { page, problems, read } = await pageReader(browser, site, clinic[role]);
      let count = 0;
      for (const address of addresses[role]) count += expectAsTyped(await read(address), address);
      expect(problems).toEqual([]);
      // A page's frame names the clinic and the user, so more than that is needed.
      expect(count).toBeGreaterThan(4 * addresses[role].length);

      await page.evaluate((text) => document.body.insertAdjacentHTML('beforeend', text), TYPED);
      await expect.poll(() => problems, { message: 'real markup is noticed' }).toHaveLength(1);
      await page.close();
    },
  );
});

test('none of it is in the log', () => {
  expect(site.server.output).toContain('"route":"/v1/clients"');
  expect(site.server.output).not.toMatch(/x-typed/i);
});

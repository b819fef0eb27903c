import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { logIn } from '../support/accounts.ts';
import { emptyInstallation, opened, restore, scratchFolder } from '../support/backups.ts';
import { caller } from '../support/caller.ts';
import { download, unzip } from '../support/downloads.ts';
import { pdfText } from '../support/pdf.ts';
import { totpCode } from '../support/two-factor.ts';
import { FIXTURES, readFixture, RELEASES } from './fixtures.ts';
import { losses, read, whileServing } from './reading.ts';

describe.each(RELEASES)('of release %s', (release) => {
  const { now, tokens, guarded, feed, answers } = readFixture(release, 'answers.json.br');
  const backup = join(FIXTURES, release, 'backup.zip');

  async function expectAsReleased(site) {
    const lost = [];
    for (const { who, url, data } of answers)
      lost.push(...losses(data, await read(site, tokens[who], url), `${who} ${url}`));
    expect(lost).toEqual([]);
    expect(await (await fetch(site.url + feed)).text()).toContain('BEGIN:VCALENDAR');

    // The password's hash and the sealed secret still work, and so do the counters.
    await logIn(site, guarded.email, { totp: totpCode(guarded.secret, { at: Date.parse(now) }) });
    const desk = caller(site, { accessToken: tokens.PRACTITIONER });
    const client = await desk.post('clients', { firstName: 'Newcomer' });
    const lines = [{ description: 'Review', quantity: 1, unitPrice: 4500, taxRate: 0 }];
    const invoice = await desk.post('invoices', { clientId: client.id, lines, issue: true });
    expect(JSON.stringify(answers)).not.toContain(invoice.number);
    expect(await pdfText(await download(site, desk, `invoices/${invoice.id}/pdf`))).toContain(
      invoice.number,
    );
  }

  test('the data folder opens, and shows what it showed', async () => {
    const DATA_DIR = await scratchFolder();
    for (const [name, content] of Object.entries(
      await unzip(readFixture(release, 'data.zip.br')),
    )) {
      const path = join(DATA_DIR, name);
      await mkdir(name.endsWith('/') ? path : dirname(path), { recursive: true });
      if (!name.endsWith('/')) await writeFile(path, content);
    }
    await whileServing({ DATA_DIR }, now, expectAsReleased);
  });

  test.each([
    ['the embedded database', async () => ({ DATA_DIR: await scratchFolder() })],
    ['a PostgreSQL server', emptyInstallation],
  ])('the backup restores into %s, and shows what it showed', async (_, install) => {
    const settings = await install();
    await restore(settings, backup);
    await whileServing(settings, now, expectAsReleased);
  });

  test('the backup is the way back from a later release', async () => {
    const settings = await emptyInstallation();
    await restore(settings, backup);
    await opened(settings, (_, { pool }) =>
      pool.query(`alter table clients add later text default 'yes';
        insert into kysely_migration values ('9999-later', '2999-01-01')`),
    );
    await expect(whileServing(settings, now, () => undefined)).rejects.toThrow('newer Kinehub');
    await restore(settings, backup, true);
    await whileServing(settings, now, expectAsReleased);
  });
});

test('a lost or changed value is told, and a new field or another order is not', () => {
  const [ada, ben] = [
    { id: 'a', owed: 5, tags: ['x', 'x'] },
    { id: 'b', owed: null },
  ];
  const against = (...items) => losses({ items: [ada, ben] }, { items }, 'list');
  expect(against({ ...ben, added: 1 }, ada)).toEqual([]);
  expect(against(ben, { ...ada, owed: 6 })).toEqual(['list.items[0].owed was 5, and is 6']);
  expect(against(ada, { id: 'b' })).toEqual(['list.items[1].owed was null, and is undefined']);
  expect(against({ ...ada, tags: ['x', 'y'] }, ben)).toHaveLength(1);
  expect(against(ada)).toEqual(['list.items had 2, and has 1']);
  expect(losses({ id: 'a' }, 404, 'one')).toHaveLength(1);
});

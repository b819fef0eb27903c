// How the pages' files reach a browser: small, cached, and replaced by an upgrade.
import { cp, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { portalClient } from '../support/portal.ts';
import { block, dialog, MONDAY, openDiary } from './calendar.ts';
import { expect, openAs, test } from './fixtures.ts';
import { button, field, heading, liveConnection, menuEntry } from './panel.ts';
import { openPortalAs } from './portal.ts';
import { gzippedScriptBytes } from './script-bytes.ts';

const scriptOf = (page) => page.locator('script[type=module][src]').getAttribute('src');

test('every script and style is sent compressed and cached for good, and no page is', async ({
  site,
}) => {
  const get = (path, encoding) =>
    fetch(site.url + path, { headers: { 'accept-encoding': encoding } });
  const names = (await readdir('dist/web/assets')).filter((name) => /\.(js|css)$/.test(name));
  expect(names.length).toBeGreaterThan(100);
  for (const name of names) {
    const text = await readFile(`dist/web/assets/${name}`, 'utf8');
    for (const encoding of ['br', 'gzip']) {
      const answer = await get(`/assets/${name}`, encoding);
      const stored = await readFile(`dist/web/assets/${name}.${encoding.slice(0, 2)}`);
      const headers = Object.fromEntries(answer.headers);
      expect({ ...headers, isWhole: (await answer.text()) === text }, name).toMatchObject({
        'content-encoding': encoding,
        'content-length': String(stored.length),
        'cache-control': 'max-age=31536000, immutable',
        vary: 'accept-encoding',
        isWhole: true,
      });
    }
  }

  const plain = await get(`/assets/${names[0]}`, 'identity');
  expect(plain.headers.get('content-encoding')).toBeNull();
  for (const path of ['/', '/calendar', '/portal', '/portal-worker.js'])
    expect((await get(path, 'br')).headers.get('cache-control'), path).toBe('no-cache');
  const gone = await get('/assets/gone.js', 'br');
  expect(gone.status).toBe(404);
  expect(gone.headers.get('cache-control') ?? '').not.toContain('immutable');
});

test('the login takes at most 250 kB of gzipped scripts, and a calendar to book in 500 kB', async ({
  page,
  clinic,
}) => {
  await page.goto('/login');
  await expect(field(page, 'E-mail')).toBeVisible();
  const login = await gzippedScriptBytes(page, 'login');
  expect(login).toBeGreaterThan(100_000);
  expect(login).toBeLessThanOrEqual(250_000);

  const { maya, book } = await openDiary(clinic);
  await book('Ada Okafor', '10:00');
  await openAs(page, maya, `/calendar?date=${MONDAY}`);
  await expect(block(page, 'Ada Okafor')).toBeVisible();
  await button(page, 'New').click();
  await expect(field(dialog(page, 'New appointment'), 'Client')).toBeVisible();
  const calendar = await gzippedScriptBytes(page, 'calendar');
  expect(calendar).toBeGreaterThan(login);
  expect(calendar).toBeLessThanOrEqual(500_000);
});

/** A copy of the build in which every script has a new name, as after a change to shared code. */
async function copyAsNextRelease(folder) {
  const renamed = (text) => text.replace(/(-[\w-]{8})\.js\b/g, '$1-next.js');
  const isOfThePages = (path) => /web[\\/].*\.(js|html|gz|br)$/.test(path);
  await cp('dist', join(folder, 'dist'), {
    recursive: true,
    filter: (path) => !isOfThePages(path),
  });
  await cp('package.json', join(folder, 'package.json'));
  await symlink(resolve('node_modules'), join(folder, 'node_modules'));
  for (const name of await readdir('dist/web', { recursive: true })) {
    if (!/\.(js|html)$/.test(name)) continue;
    const text = await readFile(join('dist/web', name), 'utf8');
    await writeFile(join(folder, 'dist/web', renamed(name)), renamed(text));
  }
  return [join(folder, 'dist/server/cli/kinehub.js')];
}

test.describe('across an upgrade', () => {
  // As over plain HTTP. Where the portal has its worker, that keeps the old scripts.
  test.use({ serviceWorkers: 'block' });

  test('open tabs move to the new release by themselves, once what is typed is saved', async ({
    page,
    context,
    site,
    clinic,
  }) => {
    test.slow();
    const [idle, phone] = [await context.newPage(), await context.newPage()];
    await openPortalAs(phone, await portalClient(site, clinic));
    await expect(phone.getByRole('link', { name: 'Messages' })).toBeVisible();
    const isLive = liveConnection(idle);
    await openAs(idle, clinic.practitioner, '/account');
    await isLive;
    await page.goto('/clients');
    await button(page, 'New client').first().click();
    const form = dialog(page, 'New client');
    await field(form, 'First name').fill('Noor');

    const folder = await mkdtemp(join(tmpdir(), 'kinehub-next-'));
    try {
      await site.restart(await copyAsNextRelease(folder));

      await test.step('a tab with nothing typed opens the screen that was asked for', async () => {
        await menuEntry(idle, 'Calendar').click();
        await expect(button(idle, 'Next day')).toBeVisible();
        expect(await scriptOf(idle)).toContain('-next.js');

        await phone.getByRole('link', { name: 'Messages' }).click();
        await expect(heading(phone, 'Messages')).toBeVisible();
        expect(await scriptOf(phone)).toContain('-next.js');
      });

      await test.step('a half-filled form outlasts a script that is gone', async () => {
        await page.keyboard.press('Control+k');
        await expect(page.getByText('Kinehub has been updated. Save your work')).toBeVisible();
        await field(form, 'Last name').fill('Haddad');
        await expect(field(form, 'First name')).toHaveValue('Noor');
        expect(await scriptOf(page)).not.toContain('-next.js');

        const reloaded = page.waitForEvent('load');
        await button(form, 'Add client').click();
        await reloaded;
        await expect(page.getByRole('main')).toContainText('Noor Haddad');
        expect(await scriptOf(page)).toContain('-next.js');
      });
    } finally {
      await site.restart();
      await rm(folder, { recursive: true });
    }
  });
});

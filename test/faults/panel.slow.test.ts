import { chromium, expect as expectOfPage } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../../scripts/programs.mjs';
import { openDiary } from '../support/diary.ts';
import { health, install, PATIENTLY, READY, start } from './support/installation.ts';
import { installOnOwnCluster } from './support/own-cluster.ts';
import { moveToSmallDisk, NO_SMALL_DISK } from './support/small-disk.ts';
import { MB } from './support/uploads.ts';

const shown = expectOfPage.configure({ timeout: 120_000 });

async function openPanel({ url }, { accessToken, refreshToken }, path) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu'],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ baseURL: url, reducedMotion: 'reduce' });
  page.setDefaultTimeout(120_000);
  await page.goto('/icon.svg');
  await page.evaluate((tokens) => Object.assign(localStorage, tokens) && null, {
    access: accessToken,
    refresh: refreshToken,
  });
  await page.goto(path);
  return page;
}

test('while the database is away a form says so and keeps its text, and a note saves later', async () => {
  const { cluster, settings } = await installOnOwnCluster();
  const server = await start(settings);
  const { desk, client } = await openDiary(server);
  const page = await openPanel(server, desk, '/clients');
  await page.getByRole('button', { name: 'New client' }).first().click();
  const name = page.getByRole('dialog').getByLabel('First name', { exact: true });
  await name.fill('Zoë');
  const comeBack = async () => {
    cluster.start();
    await expect.poll(() => health(server), PATIENTLY).toEqual(READY);
  };

  cluster.shutDown();
  await page.getByRole('button', { name: 'Add client' }).click();
  await shown(page.getByText('The database cannot be reached').first()).toBeVisible();
  await shown(name).toHaveValue('Zoë');
  await comeBack();
  await page.getByRole('button', { name: 'Add client' }).click();
  await shown(page.getByRole('heading', { name: 'Zoë' })).toBeVisible();

  const { id } = await desk.post(`clients/${client.id}/notes`, {});
  await page.goto(`/clients/${client.id}?tab=notes&note=${id}`);
  const section = page.getByRole('main').locator('textarea:visible').first();
  await section.waitFor();
  cluster.shutDown();
  await section.fill('Knee is less swollen');
  await shown(page.getByText('Your text is kept on this computer')).toBeVisible();
  await comeBack();
  await expect
    .poll(async () => (await desk.get(`notes/${id}`)).text, PATIENTLY)
    .toContain('Knee is less swollen');
});

test('a large file that fills the disk gets the reason, not a broken connection', async ({
  skip,
}) => {
  skip(Boolean(NO_SMALL_DISK), NO_SMALL_DISK);
  const disk = await moveToSmallDisk(await install('postgres'));
  const server = await start(disk.settings);
  const { desk, client } = await openDiary(server);
  const page = await openPanel(server, desk, `/clients/${client.id}?tab=files`);
  await disk.fill({ leaving: 66 * MB });
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'scan.bin', mimeType: 'image/tiff', buffer: Buffer.alloc(20 * MB) });
  await shown(page.getByText('The server’s disk is full').first()).toBeVisible();
});

// Takes the README's pictures from a running demo, into docs/screenshots/.
// Usage: node scripts/screenshots.mjs ADDRESS [CLIENT_LINK], as `npm run demo` prints them.
// Without the client's link, which works once, the portal's picture stays as it is.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { findChromium } from './programs.mjs';

const FOLDER = join(import.meta.dirname, '../docs/screenshots');
const DESK = { width: 1360, height: 850 };
const PHONE = { width: 390, height: 850 };
const SCALE = 1.5;
/** The demo has no mail server, and says so on every screen. A working clinic does not. */
const WITHOUT_MAIL_BANNER = `
  header + .no-print { display: none }
  header + .no-print + * { --kh-banner: 0px !important }`;

const [address, clientLink] = process.argv.slice(2);
if (!URL.canParse(address)) {
  console.error('Usage: node scripts/screenshots.mjs ADDRESS [CLIENT_LINK]');
  process.exit(2);
}

const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
const link = (page, name) => page.getByRole('link', { name, exact: true }).first();

/** The day on which most of the demo's practitioners work. */
function comingThursday() {
  const day = new Date();
  day.setUTCDate(day.getUTCDate() + ((11 - day.getUTCDay()) % 7));
  return day.toISOString().slice(0, 10);
}

async function openPage(browser, viewport) {
  const page = await browser.newPage({
    baseURL: address,
    viewport,
    deviceScaleFactor: SCALE,
    locale: 'en-GB',
    timezoneId: 'Europe/London',
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(120_000);
  return page;
}

/** Once `subject` shows, and all around it has loaded. */
async function shoot(page, subject) {
  await subject.first().waitFor();
  await page.mouse.move(0, 0);
  await page.waitForLoadState('networkidle');
  await page.locator('.ant-skeleton').first().waitFor({ state: 'detached' });
  return page.screenshot({ style: WITHOUT_MAIL_BANNER, animations: 'disabled' });
}

async function save(name, picture) {
  const file = join(FOLDER, `${name}.webp`);
  const { size } = await sharp(picture).webp({ quality: 72, smartSubsample: true }).toFile(file);
  console.log(`${file} (${Math.round(size / 1000)} kB)`);
}

async function shootPanel(page) {
  await page.goto('/login');
  await page.getByLabel('E-mail', { exact: true }).fill('tomas@demo.test');
  await button(page, 'Continue').click();
  await page.getByLabel('Password', { exact: true }).fill('harbour physio demo');
  await button(page, 'Log in').click();

  // The first who needs attention has reported pain, so has a full record.
  const attention = page.getByRole('region', { name: 'Needs attention' });
  const client = await attention.locator('a[href^="/clients/"]').first().getAttribute('href');

  await page.goto(`/calendar?date=${comingThursday()}`);
  await save('diary', await shoot(page, page.getByText('Follow-up')));

  await page.goto(client);
  await save('client-record', await shoot(page, page.getByText('Subjective')));

  await page.goto('/programmes/requests');
  await page.getByText('Continue draft').last().click();
  await page.waitForURL(/create$/);
  await page.reload();
  await save('programme-builder', await shoot(page, button(page, 'Add Ankle circles')));

  await page.getByRole('button', { name: /dark/i }).click();
  await page.goto('/');
  await save('dashboard-dark', await shoot(page, button(page, /^Mark as seen/)));

  await page.goto('/reports/income');
  await save('report-dark', await shoot(page, page.getByText('Invoiced by week')));
}

/** Three screens of one phone, side by side. */
async function shootPortal(page) {
  await page.goto(clientLink);
  await button(page, 'Continue').click();
  const start = link(page, 'Start exercises');
  const screens = [await shoot(page, start)];
  await page.goto(await start.getAttribute('href'));
  screens.push(await shoot(page, button(page, 'Skip')));
  await page.goto('/portal/progress');
  screens.push(await shoot(page, page.getByText('days so far')));

  const [width, height, gap] = [PHONE.width * SCALE, PHONE.height * SCALE, 48];
  const canvas = { width: 3 * width + 4 * gap, height: height + 2 * gap, channels: 3 };
  const row = sharp({ create: { ...canvas, background: '#0d3532' } }).composite(
    screens.map((input, index) => ({ input, top: gap, left: gap + index * (width + gap) })),
  );
  await save('portal', await row.png().toBuffer());
}

await mkdir(FOLDER, { recursive: true });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  if (clientLink) await shootPortal(await openPage(browser, PHONE));
  await shootPanel(await openPage(browser, DESK));
} finally {
  await browser.close();
}

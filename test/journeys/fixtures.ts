import { rm } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { openClinic } from '../support/clinic.ts';
import { freshInstallation, prepareEmbedded, preparePostgres } from '../support/databases.ts';
import { freePort } from '../support/free-port.ts';
import { BUILT, startServerProcess } from '../support/server-process.ts';

export { expect };

export const test = base.extend({
  /** The built server, shared by a worker's tests. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    async ({}, use, { project }) => {
      const database = project.name === 'embedded' ? prepareEmbedded() : await preparePostgres();
      const settings = {
        ...(await freshInstallation(database.template)),
        PORT: await freePort(),
        WEBHOOKS_PRIVATE: 'on',
      };
      let server = await startServerProcess(BUILT, settings).catch(async (error) => {
        await database.stop();
        throw error;
      });
      await use({
        url: server.url,
        dataDir: server.dataDir,
        settings,
        async restart(program = BUILT) {
          await server.stop();
          server = await startServerProcess(program, settings);
        },
      });
      await server.stop();
      await database.stop();
      await rm(server.dataDir, { recursive: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
  /** A new clinic in London, with API callers to arrange things through. */
  clinic: async ({ site }, use) => use(await openClinic(site)),
  async page({ page }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors, 'uncaught errors in the page').toEqual([]);
  },
});

export async function keepTokens(page, { accessToken, refreshToken }) {
  await page.goto('/icon.svg');
  await page.evaluate((tokens) => Object.assign(localStorage, tokens) && null, {
    access: accessToken,
    refresh: refreshToken,
  });
}

/** Opens a path as someone from `clinic`, without going through the login screens. */
export async function openAs(page, person, path) {
  await keepTokens(page, person);
  await page.goto(path);
}

/** Types into one of Ant Design's selects, and picks the option with that text. */
export async function choose(select, typed, option = typed) {
  await select.click();
  if (await select.isEditable()) await select.fill(typed);
  const dropdown = select.page().locator('.ant-select-dropdown:visible');
  await dropdown.locator('.ant-select-item-option', { hasText: option }).first().click();
}

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** All that a theme can change. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function showTheme(page, theme) {
  await page.evaluate(async (name) => {
    localStorage.setItem('theme', name);
    dispatchEvent(new StorageEvent('storage'));
    // Colours must have arrived before their contrast is measured.
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  }, theme);
}

/** What axe finds on the page as it stands. The theme stays on. Its advice goes beyond WCAG. */
export async function violationsIn(page, theme, { withAdvice = false, except = [] } = {}) {
  await showTheme(page, theme);
  // Loading axe costs more than running it, so a page without frames keeps the one it has.
  const isPlain = page.frames().length === 1;
  const hasAxe = isPlain && (await page.evaluate(() => 'axe' in window));
  const axe = new AxeBuilder({ page, axeSource: hasAxe ? ';' : undefined })
    .setLegacyMode(isPlain)
    .options({ resultTypes: ['violations'] })
    // A toast may be caught while it fades.
    .exclude(['[data-rht-toaster]', ...except].join());
  const tags = withAdvice ? [...WCAG, 'best-practice'] : WCAG;
  const rules = theme === 'dark' ? axe.withRules(COLOUR_RULES) : axe.withTags(tags);
  return (await rules.analyze()).violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${theme}, ${id}: ${html} ${failureSummary}`),
  );
}

export async function expectAccessible(page) {
  const violations = [
    ...(await violationsIn(page, 'dark')),
    ...(await violationsIn(page, 'light')),
  ];
  expect(violations).toEqual([]);
}

export async function expectToFitAPhone(page) {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 800 });
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
    .toBeLessThanOrEqual(390);
  await page.setViewportSize(size);
}

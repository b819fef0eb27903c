// What a browser fetches on a first visit, and how soon it paints the diary's next day.
import { gzipSync } from 'node:zlib';
import { chromium, type Browser, type Page } from '@playwright/test';
import { findChromium } from '../scripts/programs.mjs';

interface Tokens {
  accessToken: string;
  refreshToken: string;
}

interface Target {
  url: string;
  /** Of somebody who sees every practitioner. */
  tokens: Tokens;
  /** A full day. The days that follow it are stepped through. */
  date: string;
  /** A client's. Without them, the portal's sign-in page is weighed. */
  portal?: Tokens;
}

interface BrowserFigures {
  gzippedKb: { login: number; calendar: number; portal: number };
  /** Each turn of the page to a full day, and the mean size of those days. */
  nextDay: { milliseconds: number[]; columns: number; appointments: number };
}

const TURNS = 13;
/** A person looks at a day for at least this long before turning the page. */
const GLANCE_MS = 700;
const CARD = '[data-item]:not([data-behind])';

async function newPage(browser: Browser, stored: Record<string, string>): Promise<Page> {
  // The portal's worker fetches its other screens in the background, which nobody waits for.
  const page = await browser.newPage({
    viewport: { width: 1920, height: 1080 },
    serviceWorkers: 'block',
  });
  await page.addInitScript(`Object.assign(localStorage, ${JSON.stringify(stored)})`);
  return page;
}

/** The scripts fetched until `ready` shows and the network is quiet, whatever encoding they came in. */
async function weigh(page: Page, url: string, ready: string): Promise<number> {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (new URL(response.url()).pathname.endsWith('.js')) scripts.push(response.body());
  });
  await page.goto(url);
  await page.locator(ready).first().waitFor();
  await page.waitForLoadState('networkidle');
  await page.waitForTimeout(GLANCE_MS);
  page.removeAllListeners('response');
  const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body, { level: 9 }).length);
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

/** Runs in the page: from a click to the end of the first frame that has the next day's cards. */
const TIME_NEXT_CLICK = `window.turn = new Promise((resolve) => {
  const label = () => document.querySelector('[data-column]').ariaLabel;
  const before = label();
  addEventListener('click', ({ timeStamp }) => {
    requestAnimationFrame(function look() {
      const isThere = label() !== before && !document.querySelector('[aria-busy=true]');
      if (!isThere) return requestAnimationFrame(look);
      // A message is handled only after the frame's style, layout and paint.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      port2.postMessage(null);
    });
  }, { capture: true, once: true });
}); null`;

async function turnPages(page: Page): Promise<BrowserFigures['nextDay']> {
  const next = await page.getByRole('button', { name: 'Next day' }).boundingBox();
  const turns: { taken: number; cards: number }[] = [];
  while (turns.length < TURNS) {
    await page.waitForTimeout(GLANCE_MS);
    await page.evaluate(TIME_NEXT_CLICK);
    await page.mouse.click(next!.x + 10, next!.y + 10);
    const taken = await page.evaluate<number>('window.turn');
    turns.push({ taken, cards: await page.locator(CARD).count() });
  }
  // A quiet day would flatter the figure.
  const most = Math.max(...turns.map(({ cards }) => cards));
  const full = turns.filter(({ cards }) => cards >= most * 0.9);
  return {
    milliseconds: full.map(({ taken }) => taken),
    columns: await page.locator('[data-column]').count(),
    appointments: Math.round(full.reduce((sum, { cards }) => sum + cards, 0) / full.length),
  };
}

/** Needs a server that serves the built pages. */
export async function measureBrowser(target: Target): Promise<BrowserFigures> {
  const { url, tokens, date } = target;
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic'],
  });
  try {
    const login = await weigh(await newPage(browser, {}), `${url}/login`, 'form');
    const client = target.portal && {
      'portal-access': target.portal.accessToken,
      'portal-refresh': target.portal.refreshToken,
    };
    const portal = await weigh(await newPage(browser, client ?? {}), `${url}/portal`, 'h1');

    const desk = await newPage(browser, {
      access: tokens.accessToken,
      refresh: tokens.refreshToken,
    });
    const calendar = await weigh(desk, `${url}/calendar?view=day&date=${date}`, CARD);
    return { gzippedKb: { login, calendar, portal }, nextDay: await turnPages(desk) };
  } finally {
    await browser.close();
  }
}

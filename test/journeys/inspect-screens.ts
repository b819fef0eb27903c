// Goes from screen to screen, and notes what is wrong with each.
import { expect, violationsIn } from './fixtures.ts';
import { PHONE } from './portal.ts';

const LOADING = '.ant-skeleton, .ant-spin-spinning, [aria-busy=true], [aria-label=Loading]';
// What only repeats is left out, since axe takes its time over each element.
const FRAME = '.ant-layout-sider, .ant-layout-header';
const LATER_ROWS = 'tbody > tr:nth-child(n + 7)';

/** The words on the page, or null while some of it is still to come. */
const wordsOf = (page) =>
  page.evaluate((loading) => {
    const isReady = document.querySelector('h1') && !document.querySelector(loading);
    // Digits are left out, since a clock or a countdown never comes to rest.
    return isReady ? document.title + document.body.textContent.replace(/\d/g, '') : null;
  }, LOADING);

async function overflowOnAPhone(page) {
  const size = page.viewportSize();
  await page.setViewportSize(PHONE);
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  const fits = expect.poll(width, { timeout: 15_000 }).toBeLessThanOrEqual(PHONE.width);
  const problems = await fits.then(
    () => [],
    async () => [`${await width()} px wide on a phone`],
  );
  await page.setViewportSize(size);
  return problems;
}

/** `problems` grows with what axe finds, refused requests, redirects and overflow on a phone. */
export function inspector(page) {
  const problems = [];
  const pending = new Set();
  const themes = ['dark', 'light'];
  const seenTabs = new Set();
  const here = () => page.url().slice(new URL(page.url()).origin.length);
  const note = (...found) => problems.push(...found.map((each) => `${here()}: ${each}`));

  page.on('request', (request) => request.resourceType() !== 'media' && pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));
  page.on('response', (answer) => {
    // A 401 only asks for the access token to be renewed.
    if (answer.status() >= 400 && answer.status() !== 401)
      note(`${answer.status()} from ${answer.url()}`);
  });

  async function inspectAfter(move, isFirst = false) {
    const before = isFirst ? null : await wordsOf(page);
    await move();
    let last;
    async function hasSettled() {
      const [earlier, words] = [last, await wordsOf(page)];
      last = pending.size === 0 ? words : null;
      return last !== null && last !== before && last === earlier;
    }
    await expect.poll(hasSettled, { intervals: [60], message: `${here()} to load` }).toBe(true);
    const except = [LATER_ROWS, ...(isFirst ? [] : [FRAME])];
    // Changing the theme is slow, so each screen begins in the one that the last ended in.
    for (const theme of themes.reverse())
      note(...(await violationsIn(page, theme, { withAdvice: true, except })));
    note(...(await overflowOnAPhone(page)));
  }

  /** Those that keep to this route; others lead to routes that have their own turn. */
  async function inspectTabs() {
    const { pathname } = new URL(page.url());
    if (seenTabs.has(pathname) || pathname.startsWith('/appointments/')) return;
    seenTabs.add(pathname);
    const others = page.locator('[data-node-key]:not([data-node-key*="/"]) [aria-selected=false]');
    for (const id of await others.evaluateAll((tabs) => tabs.map((tab) => tab.id)))
      await inspectAfter(() => page.locator(`[id="${id}"]`).dispatchEvent('click'));
  }

  /** Within the open page, as a link would, which spares loading it and axe again. */
  const follow = (address) =>
    page.evaluate((to) => {
      history.pushState({ idx: (history.state?.idx ?? 0) + 1 }, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, address);

  async function inspect([start, ...others]) {
    for (const address of [start, ...others]) {
      await inspectAfter(
        () => (address === start ? page.goto(start) : follow(address)),
        address === start,
      );
      const [asked, shown] = [new URL(address, page.url()), new URL(page.url())];
      if (shown.pathname !== asked.pathname) note(`shown in place of ${address}`);
      await inspectTabs();
    }
  }
  return { inspect, problems };
}

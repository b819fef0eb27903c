import { expect } from 'vitest';

const LOADING = '.ant-skeleton, .ant-spin-spinning, [aria-busy=true], [aria-label=Loading]';

/** A signed-in tab. `problems` grows whenever the typed tag becomes an element, in any frame. */
export async function pageReader(browser, site, { accessToken, refreshToken, clientId }) {
  const page = await browser.newPage({ baseURL: site.url, reducedMotion: 'reduce' });
  const problems = [];
  const pending = new Set();
  await page.exposeFunction('tagRan', () => problems.push(`Markup ran at ${page.url()}`));
  await page.addInitScript(() => {
    class Typed extends HTMLElement {
      connectedCallback = window.tagRan();
    }
    customElements.define('x-typed', Typed);
  });
  page.on('pageerror', ({ message }) => problems.push(`${message} at ${page.url()}`));
  page.on(
    'request',
    (request) => ['fetch', 'script'].includes(request.resourceType()) && pending.add(request),
  );
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));

  const prefix = clientId ? 'portal-' : '';
  await page.goto('/icon.svg');
  await page.evaluate((tokens) => Object.assign(localStorage, tokens) && null, {
    [`${prefix}access`]: accessToken,
    [`${prefix}refresh`]: refreshToken,
  });

  const wordsNow = () =>
    page.evaluate((loading) => {
      const isReady = document.querySelector('h1') && !document.querySelector(loading);
      return isReady ? document.body.textContent : null;
    }, LOADING);

  /** As a link would, which spares loading the scripts again. */
  const follow = (address) =>
    page.evaluate((to) => {
      history.pushState({ idx: (history.state?.idx ?? 0) + 1 }, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, address);

  /** The page's words, once they have come to rest. */
  async function read(address) {
    const isLoaded = !page.url().endsWith('/icon.svg');
    await (isLoaded ? follow(address) : page.goto(address));
    let last;
    async function hasSettled() {
      const earlier = last;
      const words = await wordsNow();
      last = pending.size === 0 ? words : null;
      return last !== null && last === earlier;
    }
    await expect.poll(hasSettled, { interval: 60, timeout: 120_000, message: address }).toBe(true);
    return last;
  }
  return { page, problems, read };
}

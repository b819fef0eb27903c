import { newEmail } from '../support/clinic.ts';
import { prescribe } from '../support/exercise-logs.ts';
import { openLine } from '../support/line.ts';
import { nextMail } from '../support/outbox.ts';
import { linkIn, portalClient } from '../support/portal.ts';
import { addPhoto } from '../support/programmes.ts';
import { clip } from '../support/videos.ts';
import { expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field, heading, liveConnection } from './panel.ts';
import { openPortalAs, PHONE } from './portal.ts';
import { gzippedScriptBytes } from './script-bytes.ts';

const FIRST_SCREEN_BYTES = 120_000;
const DAY_MS = 86_400_000;

const link = (page, name) => page.getByRole('link', { name, exact: true });
const keptOnDevice = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => /^portal-(kept|copy)/.test(key)));

/** Chromium's offline mode lets a request slip out between two documents, so the line is cut too. */
const withLine = test.extend({
  async line({ site }, use) {
    const line = await openLine(site.url);
    await use(line);
    await line.close();
  },
  baseURL: ({ line }, use) => use(line.url),
  setOffline: ({ context, line }, use) =>
    use((isOffline) => {
      line.fault = isOffline ? ({ sent }) => sent && 'cut' : undefined;
      return context.setOffline(isOffline);
    }),
});

/** As when one sign-in lapses and another follows. It needs no network. */
async function changeLogin(page, { accessToken, refreshToken }) {
  await page.evaluate((tokens) => Object.assign(localStorage, tokens) && null, {
    'portal-access': accessToken,
    'portal-refresh': refreshToken,
  });
  await page.reload();
  await expect(page.getByText('The clinic cannot be reached.')).toBeVisible();
}

async function doOneSet(page) {
  await link(page, 'Start exercises').click();
  await button(page, 'Set done').click();
  await button(page, 'Continue').click();
  await field(page, '2').check();
  await button(page, 'Finish').click();
}

test('from an invitation through a session to the practitioner’s open page', async ({
  page,
  site,
  clinic,
  context,
}) => {
  const { practitioner } = clinic;
  const ada = await practitioner.post('clients', { firstName: 'Ada', email: newEmail('client') });
  const programme = await prescribe(practitioner, ada.id, [
    { sets: 2, repetitions: 10, restSeconds: 90, cue: 'Keep the knee over the toes' },
    { holdSeconds: 45, side: 'EACH' },
    { repetitions: 5 },
  ]);
  await practitioner.post(`clients/${ada.id}/portal-invitation`);
  const desk = await (await context.browser().newContext({ baseURL: site.url })).newPage();
  const isLive = liveConnection(desk);
  await openAs(desk, practitioner, `/programmes/requests/${programme.id}/details`);
  await expect(desk.getByRole('region', { name: 'At home' })).toContainText('None reported yet');
  await isLive;

  const invitation = linkIn(await nextMail(site, ada.email, /invites you/));
  await page.setViewportSize(PHONE);
  await page.goto(invitation.href.replace(invitation.origin, ''));
  await button(page, 'Continue').click();
  await expect(link(page, 'Start exercises')).toBeVisible();
  const bytes = await gzippedScriptBytes(page, 'Today');
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(FIRST_SCREEN_BYTES);

  await link(page, 'Start exercises').click();
  await expect(page.getByText('Keep the knee over the toes')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Set done').click();
  await button(page, 'Pause').click();
  await page.reload();
  await expect(page.getByText('Next: set 2 of 2')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText(/^1:\d\d$/);
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await button(page, 'End the rest').click();
  await button(page, 'Set 2').click();
  await button(page, 'Next exercise').click();

  for (const side of ['right', 'left']) {
    await expect(page.getByText(`Set 1 of 1 · ${side} side`)).toBeVisible();
    await button(page, 'Start the timer').click();
    await expect(page.getByRole('timer')).toBeVisible();
    // As when the phone sleeps: time passes, and no tick of the countdown sees it.
    await page.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 90_000;
    });
    await expect(page.getByRole('timer')).toBeHidden();
  }
  await button(page, 'Next exercise').click();
  await button(page, 'Skip').click();
  await button(page, 'Too painful').click();

  await expect(page.getByText('Nobody watches this portal for emergencies.')).toBeVisible();
  await field(page, '8').check();
  await expect(page.getByRole('alert')).toContainText('That is a lot of pain');
  await field(page, 'Anything to tell your practitioner?').fill('It clicks');
  await expectAccessible(page);
  await button(page, 'Finish').click();
  await expect(page.getByText('You did 2 exercises, 3 sets in all.')).toBeVisible();
  await expect(page.getByText('Sent to the clinic.')).toBeVisible();
  await expect(desk.getByText('Pain 8/10').first()).toBeVisible();
  await expect(desk.getByText('It clicks').first()).toBeVisible();
  await link(page, 'Back to Today').click();
  await expect(page.getByText('Done for today.')).toBeVisible();

  await link(page, 'Exercises').click();
  await link(page, 'Ask for a programme').click();
  await field(page, 'What would you like help with?').fill('My shoulder too');
  await field(page, 'A video, if you like').setInputFiles({
    name: 'shoulder.mp4',
    mimeType: 'video/mp4',
    buffer: clip(),
  });
  await expectAccessible(page);
  await button(page, 'Send the request').click();
  await expect(page.getByRole('region', { name: 'Waiting for the clinic' })).toContainText(
    'with a video',
    { timeout: 60_000 },
  );
  await desk.goto('/programmes/requests');
  await expect(desk.getByText('Sent by the client')).toBeVisible();
  await button(desk, 'Watch the video').click();
  await expect(desk.locator('video')).toHaveJSProperty('videoWidth', 160);
  await desk.context().close();
});

withLine(
  'offline, a session is done and arrives later, once, and as nobody else',
  async ({ page, site, clinic, context, setOffline }) => {
    const [ada, bo] = [
      await portalClient(site, clinic),
      await portalClient(site, clinic, { firstName: 'Bo' }),
    ];
    const programme = await prescribe(clinic.practitioner, ada.clientId, [{ timesPerDay: 2 }]);
    await addPhoto(clinic.practitioner, programme.exercises[0].exerciseId);
    const logs = async () => (await ada.get('portal/logs')).items;
    const waiting = page.getByText('1 session is waiting on this device');

    await page.goto('/icon.svg');
    await page.evaluate(() => caches.open('portal-earlier-release').then(() => null));
    await openPortalAs(page, ada);
    await expect(link(page, 'Start exercises')).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const cached = await page.evaluate(async () => {
      const names = await caches.keys();
      const requests = await (await caches.open(names[0])).keys();
      return { names, paths: requests.map(({ url }) => new URL(url).pathname) };
    });
    expect(cached.names).toEqual([expect.stringMatching(/^portal-[\da-f]+$/)]);
    expect(cached.paths.filter((path) => /^\/v1|panel/.test(path))).toEqual([]);

    await setOffline(true);
    await page.reload();
    await link(page, 'Start exercises').click();
    await expect(page.getByText('The photos need a connection.')).toBeVisible();
    await link(page, 'Leave').click();
    await doOneSet(page);
    await expect(waiting).toBeVisible();
    await page.goto('/portal/');
    await expect(waiting).toBeVisible();
    await expect(page.getByText('session 2 of 2')).toBeVisible();

    await changeLogin(page, bo);
    await setOffline(false);
    await expect(heading(page, 'Today for Bo')).toBeVisible();
    await expect(page.getByText('You have no exercise programme')).toBeVisible();
    await expect(waiting).toBeHidden();
    expect(await logs()).toEqual([]);

    await setOffline(true);
    await changeLogin(page, { ...ada, accessToken: 'expired' });
    const otherTab = await context.newPage();
    await otherTab.goto('/portal/');
    await setOffline(false);
    await expect.poll(logs).toHaveLength(1);
    for (const tab of [otherTab, page]) {
      await expect(tab.getByText('1 exercise ·')).toBeVisible();
      await expect(tab.getByText('is waiting on this device')).toBeHidden();
    }
    await otherTab.close();

    // The programme opens on a later day too. The server's clock stays, so it refuses that log.
    await setOffline(true);
    await page.clock.setSystemTime(Date.now() + 2 * DAY_MS);
    await page.reload();
    await expect(page.getByText('session 1 of 2')).toBeVisible();
    await doOneSet(page);
    await setOffline(false);
    await expect(page.getByRole('alert')).toContainText('This session is dated in the future');
    expect(await logs()).toHaveLength(1);

    await page.goto('/portal/more');
    await button(page, 'Sign out').click();
    await expect(page.getByText('has not received 1 exercise session')).toBeVisible();
    await button(page, 'Sign out anyway').click();
    await expect.poll(() => keptOnDevice(page)).toEqual([]);
  },
);

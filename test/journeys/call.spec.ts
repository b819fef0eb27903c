import { newEmail } from '../support/clinic.ts';
import { portalClient } from '../support/portal.ts';
import { expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { openPortalAs, PHONE } from './portal.ts';

async function videoVisit(site, clinic) {
  const { practitioner } = clinic;
  const ada = await portalClient(site, clinic, { email: newEmail('ada') });
  const video = { name: 'Video review', durationMinutes: 30, price: 3500, mode: 'VIDEO' };
  const { id } = await practitioner.post('appointments', {
    clientId: ada.clientId,
    practitionerId: practitioner.id,
    serviceId: (await practitioner.post('services', video)).id,
    start: new Date(Date.now() + 14 * 60_000).toISOString(),
  });
  const { clientLink } = await practitioner.get(`appointments/${id}/call`);
  return { id, ada, clientLink };
}

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The other's video shows ten more frames than it had. */
async function expectFrames(page, name) {
  const picture = page.getByLabel(`${name}’s picture`);
  const frames = () =>
    picture.evaluate((video) => video.getVideoPlaybackQuality().totalVideoFrames);
  let before = Infinity;
  await expect(async () => {
    const now = await frames();
    // A new connection counts from zero again.
    before = Math.min(before, now);
    expect(now).toBeGreaterThan(before + 10);
  }).toPass({ timeout: 90_000 });
}

test('a practitioner and a client hold a call, which outlasts a reload', async ({
  page,
  browser,
  site,
  clinic,
}) => {
  const { id, clientLink } = await videoVisit(site, clinic);
  const phone = await browser.newPage({ viewport: PHONE });
  const bothSee = async () => {
    await expectFrames(page, 'Ada Okafor');
    await expectFrames(phone, 'Maya Lindqvist');
  };
  try {
    await phone.goto(clientLink);
    await expect(phone.getByLabel('Your picture')).toBeVisible();
    await expectAccessible(phone);
    await button(phone, 'Join the call').click();
    await expect(phone.getByText('Waiting for Maya Lindqvist')).toBeVisible();
    await expect(phone.getByRole('timer')).toHaveText(/The appointment starts in \d+:\d\d/);
    await expectAccessible(phone);
    await expectToFitAPhone(phone);

    await openAs(page, clinic.practitioner, '/calendar');
    await expect(page.getByText(/Ada Okafor has been waiting on video/)).toBeVisible();
    await page.getByRole('link', { name: 'Join', exact: true }).click();
    await button(page, 'Write note').click();
    await page.getByRole('textbox').last().waitFor();
    await expectAccessible(page);
    await expectToFitAPhone(page);
    await button(page, 'Join the call').click();
    await bothSee();
    await expect(page.getByRole('button', { name: /^Sign/ })).toBeVisible();

    await button(phone, 'Mute').click();
    await expect(page.getByText('Ada Okafor · muted')).toBeVisible();
    await button(phone, 'Stop video').click();
    await expect(page.getByText('Ada Okafor’s camera is off')).toBeVisible();
    await button(phone, 'Start video').click();
    await button(page, 'Share screen').click();
    await expect(phone.getByText('Maya Lindqvist · sharing a screen')).toBeVisible();
    await bothSee();
    await button(page, 'Stop sharing').click();

    await phone.reload();
    await expect(page.getByText('Ada Okafor has left the call')).toBeVisible();
    await button(phone, 'Join the call').click();
    await bothSee();

    await clinic.practitioner.post(`appointments/${id}/status`, { status: 'CANCELLED' });
    for (const each of [page, phone])
      await expect(each.getByText('This appointment is cancelled')).toBeVisible();
  } finally {
    await phone.close();
  }
});

test('a client whose camera is refused is told what to do, and can join without it', async ({
  page,
  site,
  clinic,
}) => {
  const { ada } = await videoVisit(site, clinic);
  // Chromium's flags allow every device, so the refusal is made here.
  await page.addInitScript(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = (wanted) =>
      wanted.video ? Promise.reject(new DOMException('Denied', 'NotAllowedError')) : open(wanted);
  });
  await openPortalAs(page, ada);
  await page.getByRole('link', { name: 'Join the video call' }).click();
  await expect(page.getByRole('alert')).toContainText('not allowed to use your camera');
  await button(page, 'Join without video').click();
  await expect(page.getByText('Waiting for Maya Lindqvist')).toBeVisible();

  await site.restart();
  const waiting = async () => (await clinic.practitioner.get('calls/waiting')).items;
  await expect.poll(waiting).toHaveLength(1);
  await button(page, 'Leave').click();
  await expect(page.getByText('You have left the call.')).toBeVisible();
  await expect.poll(waiting).toEqual([]);
});

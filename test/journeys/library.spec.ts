import { findChromium } from '../../scripts/programs.mjs';
import { PNG } from '../support/pictures.ts';
import { clip } from '../support/videos.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field, heading, requestsTo, toast } from './panel.ts';

test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: ['--disable-gpu', '--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'],
  },
});

const card = (page, name) =>
  page
    .getByRole('list', { name: 'Exercises' })
    .getByRole('listitem')
    .filter({ has: page.getByRole('link', { name, exact: true }) });

async function chooseFiles(opener, files) {
  const chooser = opener.page().waitForEvent('filechooser');
  await opener.click();
  await (await chooser).setFiles(files);
}

const file = (name, mimeType, content) => ({ name, mimeType, buffer: Buffer.from(content) });
const SLOW = { timeout: 90_000 };

test('videos are uploaded through a lost connection and a lost token, then play, seek and move', async ({
  page,
  clinic,
}) => {
  await openAs(page, clinic.practitioner, '/video-library/private');
  await expect(page.getByText('No private videos yet')).toBeVisible();

  let isDown = true;
  const begun = requestsTo(page, 'video-uploads');
  await page.route('**/v1/video-uploads/*', (route) => (isDown ? route.abort() : route.fallback()));
  await chooseFiles(button(page, 'Upload videos').first(), [
    file('wall_slide.mp4', 'video/mp4', clip({ seconds: 6 })),
    file('minutes.mp4', 'video/mp4', 'Not a video'),
  ]);
  await expect(card(page, 'Wall slide')).toContainText('Connection lost');
  await expect(card(page, 'Minutes')).toContainText('Connection lost');
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await page.evaluate(() => localStorage.setItem('access', 'expired'));
  isDown = false;
  await expect(card(page, 'Wall slide')).toContainText('0:06', SLOW);
  await expect(card(page, 'Minutes')).toContainText('This is not a video file', SLOW);
  expect(begun).toHaveLength(2);

  await card(page, 'Wall slide').click();
  await expect(heading(page, 'Wall slide')).toBeVisible();
  const player = field(page, 'Wall slide');
  const position = () => player.evaluate((video) => video.currentTime);
  await player.evaluate((video) => Object.assign(video, { muted: true }).play());
  await expect.poll(position).toBeGreaterThan(0);
  await player.evaluate((video) => {
    video.pause();
    video.currentTime = 4;
    return new Promise((arrived) => (video.onseeked = () => arrived(null)));
  });
  await button(page, 'Use this frame').click();
  await expect(toast(page, 'Poster changed')).toBeVisible();
  const srt = '1\r\n00:00:03,000 --> 00:00:05,000\r\nBack flat & tall\r\n';
  await chooseFiles(button(page, 'Add captions'), file('slide.srt', 'text/plain', srt));
  const shown = (video) => video.textTracks[0]?.cues?.[0]?.getCueAsHTML().textContent;
  await expect.poll(() => player.evaluate(shown)).toBe('Back flat & tall');
  expect(await position()).toBe(4);
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await button(page, 'Make public').click();
  await expect(page).toHaveURL(/video-library\/public\/[\w-]{36}$/);
  await button(page, 'Undo').click();
  await expect(page).toHaveURL(/video-library\/private\//);
  await openAs(page, await clinic.hire('PRACTITIONER'), page.url());
  await expect(page.getByText('No such video')).toBeVisible();
});

test('the starter library is searched, edited and added to from the camera', async ({
  page,
  clinic,
}) => {
  await openAs(page, clinic.practitioner, '/video-library');
  await choose(field(page, 'Body region'), 'Hip');
  await expect(page).toHaveURL(/public\?region=HIP/);
  await page.getByRole('searchbox', { name: 'Search exercises' }).fill('bridge');
  await expect(card(page, 'Bridge')).toContainText('Model-written: check before prescribing');
  await button(page, 'Favourite: Bridge').click();
  await button(page, 'Favourites').click();
  await expect(page.getByText('1 exercise', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await card(page, 'Bridge').click();
  await button(page, 'Edit').click();
  await field(page, 'Instructions').fill('Lie down.\nLift your hips.');
  await field(page, 'Sets').fill('7');
  await button(page, 'Save').click();
  await expect(page.getByRole('region', { name: 'How to do it' }).getByRole('listitem')).toHaveText(
    ['Lie down.', 'Lift your hips.'],
  );
  await expect(page.getByText(/^7 sets/)).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Public videos' }).click();
  await expect(heading(page, 'Public videos')).toBeVisible();
  await button(page, 'Record').click();
  await button(page, 'Start recording').click();
  await expect(page.getByText(/Recording 0:(0[2-9]|[1-5])/)).toBeVisible();
  await button(page, 'Stop').click();
  await button(page, 'Use this clip').click();
  await field(page, 'Name').fill('Towel stretch, filmed');
  await chooseFiles(button(page, 'Add photos'), file('start.png', 'image/png', PNG));
  await field(page, 'Link').fill('example.test/towel');
  await button(page, 'Add exercise').click();
  await expect(page.getByRole('dialog').getByText(/starts with https/)).toBeVisible();
  await expectAccessible(page);
  await field(page, 'Link').fill('https://example.test/towel');
  await button(page, 'Add exercise').click();

  await card(page, 'Towel stretch, filmed').click();
  await expect(page.getByRole('img', { name: /photo 1 of 1/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /Open on example.test/ })).toBeVisible();
  await expect(page.locator('video')).toBeVisible(SLOW);
  await expect
    .poll(() => page.locator('video').evaluate((video) => video.duration))
    .toBeGreaterThan(0.5);

  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(heading(page, 'Public videos')).toBeVisible();
  expect((await clinic.practitioner.get('exercises', { search: 'filmed' })).total).toBe(0);
});

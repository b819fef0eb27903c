import { statSync } from 'node:fs';
import { readdir, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { caller, withFile } from '../../../../../test/support/caller.ts';
import { openClinic } from '../../../../../test/support/clinic.ts';
import { useServer } from '../../../../../test/support/test-server.ts';
import {
  clip,
  H264,
  prepared,
  run,
  sendPart,
  startUpload,
  tus,
  uploadVideo,
} from '../../../../../test/support/videos.ts';
import { sweepUploads } from './sweep-uploads.ts';

const site = useServer();
const CLIP = clip();
const HEVC = clip({
  name: 'a.mov',
  seconds: 1,
  encoding: '-c:v libx265 -x265-params log-level=none -pix_fmt yuv420p',
});
const SOUND = clip({ name: 'a.m4a', encoding: '-vn' });
/** As a browser records: no duration, and no index. */
const RECORDING = clip({ name: 'a.webm', encoding: '-c:v libvpx -c:a libopus -live 1' });
const CUT_SHORT = clip({ seconds: 4, encoding: `${H264} -movflags +faststart` }).subarray(
  0,
  30_000,
);
const PLACE = '+51.4500-002.5900';

/** As a phone held upright films: sideways, with a note to turn it, and where it was. */
function fromAPhone() {
  const content = clip({ name: 'a.mov', encoding: `${H264} -metadata location=${PLACE}/` });
  const matrix = content.indexOf('tkhd') + 44;
  [0, 0x10000, 0, -0x10000, 0].forEach((value, at) => content.writeInt32BE(value, matrix + at * 4));
  expect(content.includes(PLACE)).toBe(true);
  return content;
}

let clinic, me;
beforeAll(async () => {
  clinic = await openClinic(site);
  me = clinic.practitioner;
});

const newExercise = async (who = me) => (await who.post('exercises', { name: 'Squat' })).id;
const upload = async (content) => uploadVideo(site, me, await newExercise(), content);
const failureOf = async (content) => (await upload(content)).incomingVideo?.failure;
const download = async (url) => buffer((await fetch(site.url + url)).body);
const storedFiles = ({ id }) => readdir(join(site.dataDir, 'files', id));
const begin = async (who, id, bytes) =>
  (await startUpload(site, who, id, bytes)).headers.get('location');
const offsetOf = async (who, path) =>
  Number((await tus(site, who, 'HEAD', path)).headers.get('upload-offset'));

async function sizesOnDisk() {
  const sizeOf = (name) =>
    statSync(join(site.dataDir, 'files', clinic.id, name), { throwIfNoEntry: false })?.size;
  return (await storedFiles(clinic)).map(sizeOf);
}

async function probe(url) {
  const path = join(site.dataDir, 'probed');
  await writeFile(path, await download(url));
  return JSON.parse(run('ffprobe', ['-of', 'json', '-show_format', '-show_streams', path]));
}

describe('with ffmpeg', () => {
  test('a phone’s video becomes an upright MP4 that starts at once and says nothing of where', async () => {
    const { video } = await upload(fromAPhone());
    expect(video).toMatchObject({ width: 120, height: 160, seconds: expect.closeTo(2, 0) });
    const content = await download(video.url);
    expect(content.indexOf('moov')).toBeLessThan(content.indexOf('mdat'));
    const { streams, format } = await probe(video.url);
    expect(streams).toMatchObject([{ codec_name: 'h264', width: 120 }, { codec_name: 'aac' }]);
    expect(JSON.stringify([streams, format])).not.toMatch(/"location|rotation/);
    expect((await fetch(site.url + video.posterUrl)).headers.get('content-type')).toBe(
      'image/jpeg',
    );

    site.travel({ hours: 2, minutes: 55 });
    const part = await fetch(site.url + video.url, { headers: { range: 'bytes=100-199' } });
    expect(part.status).toBe(206);
    expect(await buffer(part.body)).toEqual(content.subarray(100, 200));
  });

  test('HEVC, a recording and odd sizes are converted', async () => {
    const odd = clip({ name: 'a.avi', size: '161x121', encoding: '-c:v mjpeg -an' });
    for (const content of [HEVC, RECORDING, odd]) {
      const { streams } = await probe((await upload(content)).video.url);
      expect(streams[0]).toMatchObject({ codec_name: 'h264', pix_fmt: 'yuv420p' });
    }
  });

  test('what is no video is refused with the reason, and a playlist is not followed', async () => {
    expect(await failureOf(SOUND)).toMatch(/sound only/);
    expect(await failureOf(CLIP.subarray(0, 2000))).toMatch(/damaged or incomplete/);
    expect(await failureOf(CUT_SHORT)).toMatch(/damaged or incomplete/);
    const other = join(site.dataDir, 'other.mp4');
    await writeFile(other, CLIP);
    const playlist = `#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n${other}\n#EXT-X-ENDLIST\n`;
    for (const text of [playlist, 'ffconcat version 1.0\nfile original\n', 'Dear diary']) {
      expect(await failureOf(Buffer.from(text))).toMatch(/not a video file/);
    }
  });
});

describe('without ffmpeg', () => {
  beforeAll(() => void vi.stubEnv('PATH', join(site.dataDir, 'no-programs')));
  afterAll(() => void vi.unstubAllEnvs());

  test('what browsers play is kept, without where it was filmed', async () => {
    const { video } = await upload(fromAPhone());
    expect(video).toMatchObject({
      width: 120,
      height: 160,
      posterUrl: null,
      seconds: expect.closeTo(2, 0),
    });
    expect((await fetch(site.url + video.url)).headers.get('content-type')).toBe('video/mp4');
    expect((await download(video.url)).includes(PLACE)).toBe(false);
    expect((await probe(video.url)).streams).toMatchObject([
      { codec_name: 'h264', nb_frames: '20' },
      { codec_name: 'aac' },
    ]);

    const withBFrames = clip({ encoding: '-c:v libx264 -pix_fmt yuv420p -bf 3 -an' });
    expect((await probe((await upload(withBFrames)).video.url)).streams[0].nb_frames).toBe('20');
  });

  test('a recording gets its duration', async () => {
    const { format } = await probe((await upload(RECORDING)).video.url);
    expect(Number(format.duration)).toBeCloseTo(2, 0);
  });

  test('anything else is refused with the reason', async () => {
    expect(await failureOf(HEVC)).toMatch(/HEVC/);
    expect(await failureOf(clip({ encoding: '-c:v libx264 -pix_fmt yuv444p' }))).toMatch(
      /kind of H\.264/,
    );
    expect(await failureOf(clip({ encoding: `${H264} -c:a ac3` }))).toMatch(/sound \(ac3\)/);
    expect(await failureOf(clip({ name: 'a.avi' }))).toMatch(/not an MP4/);
    expect(await failureOf(SOUND)).toMatch(/sound only/);
    expect(await failureOf(CLIP.subarray(0, 2000))).toMatch(/damaged or incomplete/);
    expect(await failureOf(CUT_SHORT)).toMatch(/damaged or incomplete/);
  });
});

test('an upload goes on after a dropped connection, a new token and a restart', async () => {
  const id = await newExercise();
  const path = await begin(me, id, CLIP.length);
  const cutShort = request(site.url + path, {
    method: 'PATCH',
    headers: {
      authorization: `Bearer ${me.accessToken}`,
      'tus-resumable': '1.0.0',
      'content-type': 'application/offset+octet-stream',
      'content-length': CLIP.length,
      'upload-offset': 0,
    },
  }).on('error', () => undefined);
  cutShort.write(CLIP.subarray(0, 5000));
  await expect.poll(sizesOnDisk).toContain(5000);
  cutShort.destroy();
  await expect.poll(() => offsetOf(me, path)).toBe(5000);

  site.travel({ minutes: 20 });
  expect((await sendPart(site, me, path, 5000, CLIP.subarray(5000))).status).toBe(401);
  await site.restart();
  expect((await me.get('videos/unfinished')).items).toMatchObject([
    { exerciseId: id, fileName: 'clip.mp4', bytes: CLIP.length },
  ]);
  expect((await sendPart(site, me, path, 0, CLIP)).status).toBe(409);
  const racing = [1, 2].map(() => sendPart(site, me, path, 5000, CLIP.subarray(5000)));
  expect((await Promise.all(racing)).map(({ status }) => status).sort()).toEqual([204, 409]);
  expect((await prepared(me, id)).video.seconds).toBeCloseTo(2, 0);
});

test('an upload is its uploader’s alone, and is refused at once past 2 GB', async () => {
  const id = await newExercise();
  const path = await begin(me, id, 10);
  const colleague = await clinic.hire('PRACTITIONER');
  const stranger = (await openClinic(site)).practitioner;
  await clinic.manager.get('auth/me');
  for (const [who, status] of [
    [colleague, 404],
    [stranger, 404],
    [clinic.manager, 403],
    [caller(site), 401],
  ]) {
    expect((await tus(site, who, 'HEAD', path)).status).toBe(status);
    expect((await sendPart(site, who, path, 0, 'x')).status).toBe(status);
    expect((await tus(site, who, 'DELETE', path)).status).toBe(status);
  }
  expect((await startUpload(site, stranger, id, 10)).status).toBe(404);
  expect((await startUpload(site, colleague, id, 10)).status).toBe(409);
  expect((await sendPart(site, me, path, 0, 'more than ten bytes')).status).toBe(413);

  const huge = await startUpload(site, me, id, 2 ** 31 + 1);
  expect([huge.status, (await huge.json()).message]).toEqual([413, expect.stringMatching(/2 GB/)]);
  expect((await startUpload(site, me, id, 0)).status).toBe(400);
  expect((await startUpload(site, me, 'squat', 10)).status).toBe(400);
  expect((await tus(site, me, 'HEAD', '/v1/video-uploads/squat')).status).toBe(404);
  expect((await tus(site, me, 'DELETE', path)).status).toBe(204);
  expect((await me.get(`exercises/${id}`)).incomingVideo).toBeNull();
});

test('nothing stays in storage of originals, replaced videos and abandoned uploads', async () => {
  const own = await openClinic(site);
  const who = own.practitioner;
  const id = await newExercise(who);
  const expectFiles = (count) =>
    expect.poll(() => storedFiles(own), { timeout: 20_000 }).toHaveLength(count);

  const first = (await uploadVideo(site, who, id, CLIP)).video;
  const srt = withFile('a.srt', '1\n00:00:00,000 --> 00:00:01,000\nStand tall.\n');
  expect(await who.put(`videos/${first.id}/captions`, srt)).toEqual({ cues: 1 });
  const { video } = await uploadVideo(site, who, id, SOUND);
  expect(video.id).toBe(first.id);
  expect(String(await download(video.captionsUrl))).toMatch(/^WEBVTT[^]*Stand tall/);
  await expectFiles(3);
  expect((await uploadVideo(site, who, id, CLIP)).video.id).not.toBe(first.id);
  await expectFiles(2);

  const path = await begin(who, id, 100);
  await sendPart(site, who, path, 0, 'a start');
  site.travel({ hours: 23 });
  await sweepUploads.run(site.platform);
  expect((await who.get(`exercises/${id}`)).incomingVideo.status).toBe('UPLOADING');
  site.travel({ hours: 2 });
  await sweepUploads.run(site.platform);
  expect((await who.get(`exercises/${id}`)).incomingVideo.failure).toMatch(/never finished/);
  expect((await tus(site, who, 'HEAD', path)).status).toBe(404);
  await expectFiles(2);
  expect(await readdir(join(site.dataDir, 'scratch'))).toEqual([]);
});

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

// Kept, because tests of a server without ffmpeg empty the PATH.
const { PATH } = process.env;

export function run(program, words) {
  const options = { env: { PATH }, maxBuffer: 2 ** 28 };
  return execFileSync(program, ['-loglevel', 'error', ...words], options);
}

export const H264 = '-c:v libx264 -preset ultrafast -pix_fmt yuv420p -g 10 -c:a aac';

/** A test pattern with a tone, made by ffmpeg. The name's ending picks the container. */
export function clip({ name = 'clip.mp4', seconds = 2, size = '160x120', encoding = H264 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'kinehub-clip-'));
  try {
    const sources = `-f lavfi -i testsrc=size=${size}:rate=10 -f lavfi -i sine -t ${seconds}`;
    run('ffmpeg', [...`${sources} ${encoding}`.split(' '), join(folder, name)]);
    return readFileSync(join(folder, name));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** One request of the tus protocol. */
export function tus(site, who, method, path, headers = {}, body = undefined) {
  return fetch(site.url + path, {
    method,
    body,
    headers: { 'tus-resumable': '1.0.0', authorization: `Bearer ${who.accessToken}`, ...headers },
  });
}

export function startUpload(site, who, exerciseId, bytes) {
  return tus(site, who, 'POST', '/v1/video-uploads', {
    'upload-length': String(bytes),
    'upload-metadata': `exerciseId ${btoa(exerciseId)},filename ${btoa('clip.mp4')}`,
  });
}

export function sendPart(site, who, path, offset, content) {
  const headers = {
    'content-type': 'application/offset+octet-stream',
    'upload-offset': String(offset),
  };
  return tus(site, who, 'PATCH', path, headers, content);
}

/** The exercise, once its video plays or has been refused. */
export async function prepared(who, exerciseId) {
  for (;;) {
    const exercise = await who.get(`exercises/${exerciseId}`);
    if (exercise.incomingVideo?.status !== 'PROCESSING') return exercise;
    await setTimeout(50);
  }
}

export async function uploadVideo(site, who, exerciseId, content = clip()) {
  const started = await startUpload(site, who, exerciseId, content.length);
  if (started.status !== 201) throw new Error(await started.text());
  const sent = await sendPart(site, who, started.headers.get('location'), 0, content);
  if (sent.status !== 204) throw new Error(await sent.text());
  return prepared(who, exerciseId);
}

import { join } from 'node:path';
import * as media from 'mediabunny';
import { DAMAGED, NO_PICTURE, Unplayable, type Playable } from './playable.ts';

/** Not every format that the library knows: a playlist could name other files. */
const FORMATS = [media.MP4, media.QTFF, media.WEBM, media.MATROSKA];
const ADVICE =
  'Save it as an MP4 with H.264 video and AAC sound, or have ffmpeg installed on the server.';
/** Baseline, Main and High, which are the profiles of 8 bits. */
const USUAL_H264 = /^avc[13]\.(42|4d|64)/i;

export interface Measures {
  seconds: number;
  width: number;
  height: number;
}

/**
 * For a server without ffmpeg. It moves picture and sound, as they are, into a new container. That
 * drops where they were filmed, and adds the index for seeking that a browser's recording lacks.
 */
export function repack(folder: string, original: string): Promise<Playable> {
  return reading(join(folder, original), async (input, picture) => {
    const format = await containerFor(picture, await input.getPrimaryAudioTrack());
    const path = join(folder, `video${format.fileExtension}`);
    const output = new media.Output({ format, target: new media.FilePathTarget(path) });
    const copying = await media.Conversion.init({
      input,
      output,
      tracks: 'primary',
      copy: { mode: 'forced', shiftTolerance: 1 },
      tags: {},
      showWarnings: false,
    });
    try {
      if (
        !copying.isValid ||
        copying.discardedTracks.some(({ reason }) => reason !== 'discarded_by_user')
      ) {
        throw new Unplayable(`This video would have to be converted. ${ADVICE}`);
      }
      await copying.execute();
    } finally {
      if (output.state !== 'finalized') await output.cancel();
    }
    // A file that was cut short copies without complaint, as far as it goes.
    const promised = (await input.getDurationFromMetadata([picture])) ?? 0;
    if ((await measure(path)).seconds < promised * 0.95 - 0.3) throw new Unplayable(DAMAGED);
    return { path, mediaType: format.mimeType };
  });
}

export function measure(path: string): Promise<Measures> {
  return reading(path, async (input, picture) => {
    const seconds = await input.computeDuration();
    if (!(seconds > 0)) throw new Unplayable(NO_PICTURE);
    return {
      seconds,
      width: await picture.getDisplayWidth(),
      height: await picture.getDisplayHeight(),
    };
  });
}

async function containerFor(
  picture: media.InputVideoTrack,
  sound: media.InputAudioTrack | null,
): Promise<media.OutputFormat> {
  const video = await picture.getCodec();
  const audio = sound ? ((await sound.getCodec()) ?? 'unknown') : 'none';
  const isWebm = video === 'vp8' || video === 'vp9';
  if (video === 'avc' && !USUAL_H264.test((await picture.getCodecParameterString()) ?? '')) {
    throw new Unplayable(
      `Most browsers cannot play this 10-bit or studio kind of H.264. ${ADVICE}`,
    );
  }
  if (video === 'hevc') {
    throw new Unplayable(
      `Many browsers cannot play HEVC (H.265) video. On an iPhone, choose Settings, Camera, Formats, Most Compatible, and film again. Or: ${ADVICE}`,
    );
  }
  if (video !== 'avc' && !isWebm) {
    throw new Unplayable(
      `Many browsers cannot play ${video?.toUpperCase() ?? 'this kind of'} video. ${ADVICE}`,
    );
  }
  if (!['none', 'opus', ...(isWebm ? ['vorbis'] : ['aac', 'mp3'])].includes(audio)) {
    throw new Unplayable(`Many browsers cannot play this video’s sound (${audio}). ${ADVICE}`);
  }
  // With the index at the end, nothing has to be held in memory.
  return isWebm ? new media.WebMOutputFormat() : new media.Mp4OutputFormat({ fastStart: false });
}

async function reading<Result>(
  path: string,
  work: (input: media.Input, picture: media.InputVideoTrack) => Promise<Result>,
): Promise<Result> {
  const input = new media.Input({ source: new media.FilePathSource(path), formats: FORMATS });
  try {
    if (!(await input.canRead())) {
      throw new Unplayable(`This is not an MP4, MOV, WebM or MKV video. ${ADVICE}`);
    }
    const picture = await input.getPrimaryVideoTrack();
    if (picture) return await work(input, picture);
    if (await input.getPrimaryAudioTrack()) throw new Unplayable(NO_PICTURE);
    throw new Error('The file has no tracks');
  } catch (error) {
    if (error instanceof Unplayable || 'syscall' in (error as Error)) throw error;
    throw new Unplayable(DAMAGED);
  } finally {
    input.dispose();
  }
}

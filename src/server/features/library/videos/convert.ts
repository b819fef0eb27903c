import { execFile, type ExecFileException } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { redraw } from '../photos.ts';
import { DAMAGED, NO_PICTURE, Unplayable, type Playable } from './playable.ts';

/** Only formats that hold their own content: a playlist could name other files, or addresses. */
const FORMATS = 'mov,matroska,webm,avi,mpegts,mpeg,asf,flv,ogg';
const READING = `-nostdin -y -loglevel error -protocol_whitelist file -format_whitelist ${FORMATS}`;

// ffmpeg turns the picture upright before this scales it. H.264 needs even sides.
const SCALE =
  "scale='min(1920,iw)':'min(1920,ih)':force_original_aspect_ratio=decrease:force_divisible_by=2";
const TO_MP4 = [
  `-map 0:V:0 -map 0:a:0? -map_metadata -1 -map_chapters -1 -vf ${SCALE} -fpsmax 60`,
  '-c:v libx264 -preset veryfast -crf 24 -maxrate 5M -bufsize 10M -pix_fmt yuv420p -threads 2',
  '-force_key_frames expr:gte(t,n_forced*2) -c:a aac -b:a 128k -ac 2 -ar 48000 -movflags +faststart',
].join(' ');
const TO_POSTER = '-vf scale=w=min(960\\,iw):h=-2,thumbnail=40 -frames:v 1';

type Failure = ExecFileException & { stderr?: string };

/** Makes an H.264 and AAC MP4 beside the original. Resolves to nothing if ffmpeg is not installed. */
export async function convert(
  folder: string,
  original: string,
  seconds: number,
): Promise<Playable | undefined> {
  let complaints: string;
  try {
    complaints = await ffmpeg(folder, `-i ${original} ${TO_MP4} video.mp4`, seconds);
    await ffmpeg(folder, `-i video.mp4 ${TO_POSTER} poster.png`, 60);
  } catch (error) {
    if ((error as Failure).code === 'ENOENT') return undefined;
    throw explained(error as Failure, seconds);
  }
  // ffmpeg converts a file that was cut short as far as it goes, and calls that a success.
  if (/partial file/.test(complaints)) throw new Unplayable(DAMAGED);
  const poster = await readFile(join(folder, 'poster.png')).then(redraw, () => undefined);
  return { path: join(folder, 'video.mp4'), mediaType: 'video/mp4', poster };
}

/** No shell runs, and no word of the command comes from a user. */
async function ffmpeg(cwd: string, command: string, seconds: number): Promise<string> {
  const running = promisify(execFile)('ffmpeg', `${READING} ${command}`.split(' '), {
    cwd,
    env: { PATH: process.env.PATH },
    timeout: seconds * 1000,
    killSignal: 'SIGKILL',
  });
  const end = (): void => void running.child.kill('SIGKILL');
  process.once('exit', end);
  return (await running.finally(() => process.off('exit', end))).stderr;
}

function explained(failure: Failure, seconds: number): Error {
  const { code, killed, signal, stderr = '' } = failure;
  if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') return new Unplayable(DAMAGED);
  if (killed) {
    const minutes = Math.round(seconds / 60);
    return new Unplayable(`Converting took more than ${minutes} minutes. Upload a shorter video.`);
  }
  // Stopped from outside (255 is ffmpeg's answer to a signal), or out of disk: worth another try.
  if (signal || typeof code !== 'number' || code === 255 || /No space left/.test(stderr)) {
    return failure;
  }
  if (/matches no streams/.test(stderr)) return new Unplayable(NO_PICTURE);
  if (/not on whitelist|Invalid data found/.test(stderr)) {
    return new Unplayable('This is not a video file, or it is damaged or incomplete.');
  }
  const [cause = ''] = stderr.replace(/\[[^\]]*\] ?/g, '').split('\n');
  return new Unplayable(
    `The video could not be converted: ${cause.replace(/\p{Cc}/gu, '').slice(0, 200)}`,
  );
}

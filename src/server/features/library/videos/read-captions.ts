import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { badInput, type ApiError } from '../../../../shared/errors.ts';

const TIME = String.raw`(?:\d{1,3}:)?[0-5]?\d:[0-5]\d(?:[.,]\d{1,3})?`;
const TIMING = new RegExp(String.raw`^(${TIME})\s*(?:[-–—]{1,3} ?>|→)\s*(${TIME})(\s.*)?$`);
const MEANT_AS_TIMING = /^\d+:\d\d\S*\s*[-–—]+ ?>|-->\s*\d+:\d|^\d+:\d\d:\d\d[.,]\d/;
const SETTING = /^(vertical|line|position|size|align):[\w.,%-]+$/;

interface Cue {
  start: number;
  end: number;
  settings: string[];
  lines: string[];
}

/** An SRT or WebVTT file as clean WebVTT. Of its markup, italics, bold and underlining stay. */
export function readCaptions(bytes: Buffer): { webVtt: string; cues: number } {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  const lines = text
    .split(/\r\r\n|\r\n?|\n/)
    .map((line) => line.replace(/[\p{Cc}\u200b]/gu, ' ').trim());
  const cues = findCues(lines).filter(({ lines }) => lines.length > 0);
  if (cues.length === 0) {
    throw unreadable('No captions were found. Choose a WebVTT (.vtt) or SubRip (.srt) file.');
  }
  const blocks = cues
    .sort((one, other) => one.start - other.start)
    .map(({ start, end, settings, lines }) =>
      [[stamp(start), '-->', stamp(end), ...settings].join(' '), ...lines].join('\n'),
    );
  return { webVtt: `${['WEBVTT', ...blocks].join('\n\n')}\n`, cues: cues.length };
}

function findCues(lines: string[]): Cue[] {
  const timings = lines.flatMap((line, index) => {
    if (TIMING.test(line)) return [index];
    if (!MEANT_AS_TIMING.test(line)) return [];
    throw unreadable(`Line ${index + 1} is not a time such as 00:00:01,500 --> 00:00:04,000.`);
  });
  const head = lines.slice(0, timings[0]).filter(Boolean);
  const isWebVtt = head.some((line) => /^WEBVTT/i.test(line));
  // In a file without numbers, a last line of "10" is something that is said.
  const isNumbered = /^\d+$/.test(head.at(-1) ?? '');

  return timings.map((at, index) => {
    const [, from, to, settings = ''] = TIMING.exec(lines[at]!)!;
    const [start, end] = [milliseconds(from!), milliseconds(to!)];
    if (end < start) throw unreadable(`The caption on line ${at + 1} ends before it starts.`);

    const next = timings[index + 1];
    const following = lines.slice(at + 1, next).join('\n');
    // WebVTT ends a cue at a blank line; comments and the next cue's name come after it.
    const body = isWebVtt ? `\n${following}`.split('\n\n')[0]! : following;
    const said = body.split('\n').filter(Boolean);
    const runsIntoNext = next !== undefined && body.trim() === following.trim();
    if (runsIntoNext && isNumbered && /^\d+$/.test(said.at(-1) ?? '')) said.pop();
    return {
      start,
      end,
      settings: settings.split(/\s+/).filter((setting) => SETTING.test(setting)),
      lines: said.map(asCueText).filter(Boolean),
    };
  });
}

function asCueText(line: string): string {
  return line
    .replace(/\{\\[^{}]*\}|<\/?(font|span|c|v|lang)\b[^<>]*>|<[\d:.]{9,}>/gi, '')
    .replace(/<\/?[ibu]>|&(#\d+|#x[\da-f]+|[a-z]+);|[<>&]/gi, (found) => {
      if (found.length > 1) return found.startsWith('<') ? found.toLowerCase() : found;
      return { '<': '&lt;', '>': '&gt;' }[found] ?? '&amp;';
    })
    .trim();
}

function milliseconds(time: string): number {
  const [clock = '', fraction = ''] = time.split(/[.,]/);
  const seconds = clock.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  return seconds * 1000 + Number(fraction.padEnd(3, '0'));
}

function stamp(ms: number): string {
  const clock = [ms / 3_600_000, (ms / 60_000) % 60, (ms / 1000) % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
  return `${clock}.${String(ms % 1000).padStart(3, '0')}`;
}

function unreadable(message: string): ApiError {
  return badInput('file', message, 'UNREADABLE_CAPTIONS');
}

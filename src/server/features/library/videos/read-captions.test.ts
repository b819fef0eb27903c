import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCaptions } from './read-captions.ts';

const SRT = `1
00:00:01,500 --> 00:00:04,000
Plié, and count to
10

2
00:01:04,000 --> 01:00:06,250
<i>Slowly</i> stand up.
`;
const VTT = `WEBVTT

00:00:01.500 --> 00:00:04.000
Plié, and count to
10

00:01:04.000 --> 01:00:06.250
<i>Slowly</i> stand up.
`;
const read = (content) => readCaptions(Buffer.from(content)).webVtt;

const SAVED = {
  plain: SRT,
  'with a byte-order mark and Windows line ends': `\ufeff${SRT.replaceAll('\n', '\r\n')}`,
  'in UTF-16': Buffer.from(`\ufeff${SRT}`, 'utf16le'),
  'in Windows-1252': Buffer.from(SRT, 'latin1'),
  'with every line doubled': SRT.replaceAll('\n', '\n\n'),
  'without blank lines': SRT.replace('\n\n', '\n'),
  'without numbers': SRT.replace(/^[12]\n/gm, ''),
  'with an arrow that a word processor changed': SRT.replaceAll('-->', '–>'),
  'with short times': SRT.replace('00:00:01,500', '0:01.5'),
  'with colours and positions': SRT.replace('Plié', '{\\an8}<font color="red">Plié</font>'),
  'as WebVTT': VTT,
  'as WebVTT with names, comments and styles': VTT.replace(
    '\n\n',
    ' - Squat\n\nSTYLE\n::cue { color: red }\n\nfirst\n',
  ).replace('10\n\n', '10\n\nNOTE check this\n\nsecond\n'),
};

test.each(Object.entries(SAVED))('captions saved %s give the same WebVTT', (_, content) => {
  expect(read(content)).toBe(VTT);
});

test('what is said stays text, and an empty cue takes no words from the next', () => {
  const cue = (text) => `WEBVTT\n\n00:01.000 --> 00:02.000 line:0 onclick:x\n${text}\n`;
  expect(read(cue('Pain < 3 & <script>rest</script> &amp; go --> on'))).toContain(
    'line:0\nPain &lt; 3 &amp; &lt;script&gt;rest&lt;/script&gt; &amp; go --&gt; on',
  );
  expect(read(cue('\nsecond\n00:03.000 --> 00:04.000\nRest.'))).toBe(
    'WEBVTT\n\n00:00:03.000 --> 00:00:04.000\nRest.\n',
  );
});

test('a file that cannot be read is refused with the line', () => {
  expect(() => read('Stand tall.')).toThrow('No captions were found');
  expect(() => read(SRT.replace('00:01:04', '00:61:04'))).toThrow('Line 7 is not a time');
  expect(() => read(SRT.replace('00:00:04', '00:00:01'))).toThrow('line 2 ends before it starts');
});

test('reading its own WebVTT changes nothing', () => {
  const words = fc.stringMatching(/^[A-Za-z][\w <>&;,é]{0,30}$/);
  fc.assert(
    fc.property(words, (said) => {
      const once = read(SRT.replace('Plié', said));
      expect(read(once)).toBe(once);
    }),
    { seed: 7 },
  );
});

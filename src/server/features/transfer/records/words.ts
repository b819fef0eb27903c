import { plain } from '../compare.ts';

const TITLE = /^(mr|mrs|ms|miss|mx|dr|prof|rev|sir|dame)$/;

/** The words of a name or a title as they are compared: no case, accents or "Dr". */
export function wordsOf(text: string): string[] {
  return text
    .slice(0, 300)
    .replace(/['’]s\b/g, '')
    .split(/[^\p{L}\p{M}\p{N}'’]+/u)
    .map(plain)
    .filter((word) => word && !TITLE.test(word));
}

/** The same for `Okafor, Ada` and `Ada Okafor`. */
export function nameKey(words: string[]): string {
  return words.toSorted().join(' ');
}

/** Letters that Unicode does not split into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
};

export const APOSTROPHES = /['’‘`´ʼ]/g;

/** A name's words without case, accents or apostrophes. A run of digits is a word of its own. */
export function nameWords(name: string): string[] {
  const plain = name
    .replace(APOSTROPHES, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
  return plain.match(/\p{L}+|\p{N}+/gu) ?? [];
}

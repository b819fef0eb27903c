import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typoKeys } from './keys.ts';

const shareAKey = (a, b) => typoKeys(a).some((key) => typoKeys(b).includes(key));

test('a word shares a key with itself after any one typo', () => {
  const letter = fc.constantFrom(...'abcdeoπж');
  fc.assert(
    fc.property(
      fc.array(letter, { minLength: 3, maxLength: 12 }),
      fc.nat(),
      letter,
      (word, anywhere, other) => {
        const at = anywhere % word.length;
        const swapped = word.toSpliced(at, 2, ...word.slice(at, at + 2).reverse());
        for (const typed of [
          word.with(at, other),
          word.toSpliced(at, 1),
          word.toSpliced(at, 0, other),
          swapped,
        ]) {
          expect(shareAKey(word.join(''), typed.join(''))).toBe(true);
        }
      },
    ),
    { seed: 1 },
  );
});

test('different names, and numbers, do not', () => {
  expect(shareAKey('okafor', 'oconnor')).toBe(false);
  expect(shareAKey('206', '207')).toBe(false);
});

const RUNS = [
  '01234567890123456789012345678901234567890',
  'abcdefghijklmnopqrstuvwxyz',
  'qwertyuiopasdfghjklzxcvbnm',
  'azertyuiopqsdfghjklmwxcvbn',
  '1q2w3e4r5t6y7u8i9o0p',
  '1qaz2wsx3edc4rfv5tgb6yhn',
].flatMap((run) => [run, [...run].reverse().join('')]);

const LOOKALIKES: Record<string, string> = {
  '@': 'a',
  4: 'a',
  3: 'e',
  1: 'i',
  0: 'o',
  $: 's',
  5: 's',
};
const OWN_WORDS = ['kinehub', 'physio', 'physiotherapy', 'clinic'];
/** A year and a mark or two, as people add to satisfy a rule. */
const LONGEST_USUAL_ENDING = 6;

let common: Promise<Set<string>> | undefined;

/** Whether a password would be among the first guesses. Several words never are, however plain. */
export async function isCommonPassword(password: string, email: string): Promise<boolean> {
  common ??= import('@zxcvbn-ts/language-common').then(
    ({ dictionary }) => new Set([...dictionary['passwords-common'], ...OWN_WORDS]),
  );
  const listed = await common;
  const isObvious = (text: string): boolean =>
    listed.has(text) ||
    listed.has(text.replace(/./g, (character) => LOOKALIKES[character] ?? character)) ||
    text === email ||
    text === email.split('@')[0] ||
    RUNS.some((run) => run.includes(text));

  const whole = password.normalize('NFKC').toLowerCase();
  const repeated = /^(.+?)\1+$/su.exec(whole)?.[1];
  if (isObvious(whole) || (repeated && (repeated.length <= 6 || isObvious(repeated)))) return true;

  const word = whole.replace(/\P{L}+$/u, '');
  const ending = whole.slice(word.length);
  const isUsualEnding =
    ending.length <= LONGEST_USUAL_ENDING || isObvious(ending.replace(/\D+$/, ''));
  return word !== '' && isObvious(word) && isUsualEnding;
}

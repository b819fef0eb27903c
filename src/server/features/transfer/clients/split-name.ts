export interface NameParts {
  title?: string;
  firstName?: string;
  lastName?: string;
}

const ONE_TITLE = String.raw`(?:mr|mrs|ms|miss|mx|dr|prof|rev|sir|dame)\.?`;
const TWO_TITLES = `${ONE_TITLE}(?: ?[&+/] ?| and )${ONE_TITLE}`;
const TITLE = new RegExp(`^(${TWO_TITLES}|${ONE_TITLE})$`, 'i');
/** "Mr & Mrs" counts as one word. */
const WORD = new RegExp(String.raw`${TWO_TITLES}(?!\S)|\S+`, 'gi');
const SUFFIX = /^(jr|sr|jnr|snr|ii|iii|iv|phd|md)\.?$/i;
const PARTICLE = /^(van|von|de|den|der|del|della|di|da|dos|das|du|la|le|ter|ten|al|el|bin|st\.?)$/i;

/** `Okafor, Ada` and `Ada Okafor` are Ada, Okafor. A single name is a first name. */
export function splitName(written: string): NameParts {
  const [beforeComma = [], ...others] = withComma(written).split(',').map(wordsOf);
  const afterComma = others.flat();
  const lastNameFirst = afterComma.some((word) => !SUFFIX.test(word));

  const words = lastNameFirst ? afterComma : [...beforeComma, ...afterComma];
  const hasTitle = TITLE.test(words[0] ?? '') && (lastNameFirst || words.length > 1);
  const title = hasTitle ? words.shift() : undefined;
  const last = lastNameFirst ? beforeComma : words.splice(lastNameStart(words, hasTitle));
  return { title, firstName: words.join(' ') || undefined, lastName: last.join(' ') || undefined };
}

/** In `DUPONT Élise` the capitals mark the last name. `JJ Okafor` and `MRS Okafor` are not that. */
function withComma(written: string): string {
  const [, capitals, rest] = /^((?:\p{Lu}[\p{Lu}'’-]+ )+)(\p{Lu}\p{Ll}[^,]*)$/u.exec(written) ?? [];
  if (!capitals || !/\S{4}/.test(capitals) || TITLE.test(wordsOf(capitals)[0] ?? ''))
    return written;
  return `${capitals},${rest}`;
}

function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

function lastNameStart(words: string[], hasTitle: boolean): number {
  // What follows a title alone, as in "Mrs Okafor", is a last name.
  const earliest = hasTitle && (words.length === 1 || /^[a-z]/.test(words[0] ?? '')) ? 0 : 1;
  let start = Math.max(words.length - 1, earliest);
  if (start > earliest && SUFFIX.test(words[start] ?? '')) start -= 1;
  while (start > earliest && PARTICLE.test(words[start - 1] ?? '')) start -= 1;
  return start;
}

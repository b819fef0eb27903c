import type { Content, Prescription } from '../contract/programmes.ts';
import { dosageInWords } from '../dosage.ts';
import { isReordered, keyed, tidied } from './prescriptions.ts';

export function isSameContent(a: Content, b: Content): boolean {
  const spelt = ({ title, description, startsOn, endsOn, exercises }: Content): string =>
    JSON.stringify([
      title.trim(),
      description?.trim() ?? '',
      startsOn,
      endsOn,
      exercises.map(tidied),
    ]);
  return spelt(a) === spelt(b);
}

/** What differs between two versions, a sentence each. `names` holds the exercises of both. */
export function changesInWords(
  before: Content,
  after: Content,
  names: { id: string; name: string }[],
  date: (date: string) => string,
): string[] {
  const nameOf = (exerciseId: string): string => names.find(({ id }) => id === exerciseId)!.name;
  const [old, now] = [keyed(before.exercises.map(tidied)), keyed(after.exercises.map(tidied))];
  const dateChange = (name: string, from: string | null, to: string | null): string | false =>
    from !== to && (to ? `Set the ${name} to ${date(to)}` : `Removed the ${name}`);

  return [
    before.title !== after.title && `Renamed it from “${before.title}” to “${after.title}”`,
    before.description !== after.description &&
      (after.description ? 'Changed the message' : 'Removed the message'),
    dateChange('start date', before.startsOn, after.startsOn),
    dateChange('end date', before.endsOn, after.endsOn),
    ...[...now].flatMap(([key, each]) =>
      exerciseChanges(nameOf(each.exerciseId), old.get(key), each),
    ),
    ...[...old].map(([key, each]) => !now.has(key) && `Removed ${nameOf(each.exerciseId)}`),
    isReordered(old, now) && 'Changed the order',
  ].filter((change) => change !== false);
}

function exerciseChanges(
  name: string,
  before: Prescription | undefined,
  after: Prescription,
): (string | false)[] {
  const dosage = dosageInWords(after);
  if (!before) return [dosage ? `Added ${name}: ${dosage}` : `Added ${name}`];
  return [
    dosage !== dosageInWords(before) && `${name}: ${dosageChange(before, after)}`,
    before.cue !== after.cue &&
      (after.cue ? `${name}: the cue is now “${after.cue}”` : `${name}: removed the cue`),
  ];
}

/** Names only the parts of the dosage that differ. */
function dosageChange(before: Prescription, after: Prescription): string {
  const partsOf = (dosage: Prescription): string[] =>
    [...dosageInWords(dosage).split(' · '), dosage.weekdays ? '' : 'every day'].filter(Boolean);
  const [old, now] = [partsOf(before), partsOf(after)];
  const gone = old.filter((part) => !now.includes(part)).join(' · ');
  const added = now.filter((part) => !old.includes(part)).join(' · ');
  if (gone && added) return `now ${added} (was ${gone})`;
  return gone ? `no longer ${gone}` : `now ${added || dosageInWords(after)}`;
}

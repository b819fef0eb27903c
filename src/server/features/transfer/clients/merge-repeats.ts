import {
  type BuiltInField,
  CLIENT_FIELD_NAMES,
} from '../../../../shared/contract/client-columns.ts';
import { excerpt } from '../tables/table.ts';
import { type ClientRow, type ImportedDetails, skippedRow } from './client-row.ts';
import { differ, type Identity, identityOf, nothingContradicts, share } from './identity.ts';
import { MOST_COMPARED } from './match-rules.ts';
import { changesTo } from './merge-details.ts';

interface Person {
  row: ClientRow;
  details: ImportedDetails;
  identity: Identity;
}

/** Leaves one row for each person in the file. A later row fills in what the first one lacks. */
export function mergeRepeats(rows: ClientRow[]): ClientRow[] {
  const byId = new Map<string, Person>();
  const byName = new Map<string, Person[]>();

  return rows.map((row) => {
    const { details } = row;
    if (!details) return row;
    const person = { row, details, identity: identityOf(details) };
    const { identity } = person;

    const holder = byId.get(identity.oldId);
    if (
      holder &&
      !differ(holder.identity, identity, 'born') &&
      isSameName(holder.identity, identity)
    ) {
      return mergeInto(holder, person);
    }
    if (holder) {
      row.problems.push(
        `The id “${identity.oldId}” is somebody else’s on row ${holder.row.line}, so it was left out.`,
      );
      delete details.oldSystemId;
      identity.oldId = '';
    }

    const key = row.kinehubId ?? identity.name;
    const namesakes = byName.get(key) ?? [];
    const same = row.kinehubId ? namesakes[0] : earlierRowOf(person, namesakes);
    if (identity.oldId) byId.set(identity.oldId, same ?? person);
    if (same) return mergeInto(same, person);
    namesakes.push(person);
    byName.set(key, namesakes);
    return row;
  });
}

/** A last name changes with marriage; twins on one account differ in the first. */
function isSameName(a: Identity, b: Identity): boolean {
  return (
    a.name === b.name ||
    (a.first !== '' && a.first === b.first && a.born !== '' && a.born === b.born)
  );
}

function earlierRowOf({ identity, row }: Person, namesakes: Person[]): Person | undefined {
  const recent = namesakes.slice(-MOST_COMPARED);
  const bornTogether = recent.find(
    (other) =>
      share(identity, other.identity, 'born') && !differ(identity, other.identity, 'oldId'),
  );
  if (bornTogether) return bornTogether;

  const possible = recent.filter(
    (other) =>
      nothingContradicts(identity, other.identity) && row.furtherNames === other.row.furtherNames,
  );
  const sameDetails = possible.find((other) =>
    (['born', 'email', 'phone', 'street'] as const).every(
      (detail) => identity[detail] === other.identity[detail],
    ),
  );
  const reachedAlike = possible.filter(
    (other) => share(identity, other.identity, 'email') || share(identity, other.identity, 'phone'),
  );
  return sameDetails ?? (reachedAlike.length === 1 ? reachedAlike[0] : undefined);
}

function mergeInto(first: Person, repeat: Person): ClientRow {
  const { changes, problems } = changesTo(first.details, repeat.details);
  const clashes: string[] = [];
  for (const [field, value] of Object.entries(changes)) {
    const isFree = !(field in first.details) || /^(note|medicalAlerts|deceased)$/.test(field);
    if (field === 'tags' && !isFree) first.details.tags += `,${String(value)}`;
    else if (isFree) Object.assign(first.details, { [field]: value });
    else if (!/^(first|last|preferred)Name$/.test(field))
      clashes.push(
        `${CLIENT_FIELD_NAMES[field as BuiltInField] ?? 'Own field'} “${excerpt(String(value))}”`,
      );
  }
  first.identity = identityOf(first.details);
  const unused = clashes.length > 0 ? ` Not used, as that row differs: ${clashes.join(', ')}.` : '';
  const row = skippedRow(repeat.row.line, `The same person as on row ${first.row.line}.${unused}`);
  return { ...row, problems: [...row.problems, ...repeat.row.problems, ...problems] };
}

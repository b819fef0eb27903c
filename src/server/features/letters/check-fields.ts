import { badInput } from '../../../shared/errors.ts';
import { fieldsIn, isMergeField } from '../../../shared/merge-fields.ts';

type Texts = Partial<Record<'addressee' | 'subject' | 'body', string>>;

export function refuseUnknownFields(texts: Texts): void {
  refuse(
    texts,
    (name) => !isMergeField(name),
    (fields) => `There is no merge field ${fields}.`,
  );
}

/** For text that has been filled in, and is about to be fixed. */
export function refuseUnfilledFields(texts: Texts): void {
  refuseUnknownFields(texts);
  refuse(
    texts,
    isMergeField,
    (fields) => `The record has nothing for ${fields}. Add it there, or write over it here.`,
  );
}

function refuse(
  texts: Texts,
  isWrong: (name: string) => boolean,
  why: (fields: string) => string,
): void {
  for (const path of ['addressee', 'subject', 'body'] as const) {
    const wrong = fieldsIn(texts[path] ?? '').filter(isWrong);
    const named = wrong.slice(0, 10).map((name) => `{{${name.slice(0, 60)}}}`);
    if (wrong.length > 0) throw badInput(path, why(named.join(' or ')), 'MERGE_FIELD');
  }
}

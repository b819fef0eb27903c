import type { Wording } from '../../../../shared/contract/email.ts';
import { badInput } from '../../../../shared/errors.ts';
import {
  fieldsIn,
  fillFields,
  MAIL_FIELDS,
  type MergeField,
  type MergeValues,
} from '../../../../shared/merge-fields.ts';

export function isMailField(name: string): name is MergeField {
  return (MAIL_FIELDS as string[]).includes(name);
}

export function fieldsOf({ subject, body }: Wording): MergeField[] {
  return fieldsIn(`${subject}\n${body}`).filter(isMailField);
}

export function fillWording({ subject, body }: Wording, values: MergeValues): Wording {
  return { subject: fillFields(subject, values), body: fillFields(body, values) };
}

/** Refuses a field that mail does not have and, given a client's values, one that they lack. */
export function checkFields(wording: Partial<Wording>, values?: MergeValues): void {
  for (const path of ['subject', 'body'] as const) {
    for (const name of fieldsIn(wording[path] ?? '')) {
      const field = `{{${name.slice(0, 60)}}}`;
      if (!isMailField(name))
        throw badInput(path, `Mail has no merge field ${field}.`, 'MERGE_FIELD');
      if (values && !values[name]) {
        throw badInput(path, `The record has nothing for ${field}. Write over it.`, 'MERGE_FIELD');
      }
    }
  }
}

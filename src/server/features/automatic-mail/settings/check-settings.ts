import {
  FIELDS_OF,
  TIMING_OF,
  type AutomaticKind,
} from '../../../../shared/automatic-mail/kinds.ts';
import { badInput } from '../../../../shared/errors.ts';
import { fieldsIn } from '../../../../shared/merge-fields.ts';
import { BUILT_IN } from './built-in.ts';

export function checkWording(
  kind: AutomaticKind,
  wording: Partial<Record<'subject' | 'body' | 'sms', string>>,
): void {
  if (wording.sms && BUILT_IN[kind].sms === null)
    throw badInput('sms', 'This kind of mail does not go by SMS.');
  for (const [part, text = ''] of Object.entries<string | undefined>(wording)) {
    const unknown = fieldsIn(text).find((name) => !Object.hasOwn(FIELDS_OF[kind], name));
    if (unknown !== undefined)
      throw badInput(part, `{{${unknown}}} is not a merge field of this kind of mail.`);
  }
}

/** Gives it in order, with each number once. */
export function checkTiming(kind: AutomaticKind, sent: number[]): number[] {
  const rule = TIMING_OF[kind];
  if (!rule) throw badInput('timing', 'This kind of mail has no timing to choose.');
  const timing = [...new Set(sent)].sort((a, b) => a - b);
  if (timing.length > rule.most) throw badInput('timing', `Choose at most ${rule.most}.`);
  if (timing.some((value) => value < rule.min || value > rule.max))
    throw badInput('timing', `Choose between ${rule.min} and ${rule.max} ${rule.unit}.`);
  return timing;
}

import type { FieldValues } from '../../../shared/automatic-mail/kinds.ts';
import type { Wording } from '../../../shared/contract/automatic-mail.ts';
import { FIELD, fieldsIn } from '../../../shared/merge-fields.ts';
import { fullName, type Named, calledName } from '../../../shared/names.ts';
import type { ClientMail, MailButton } from '../email/index.ts';
import type { Sender } from './settings/read-settings.ts';

export interface Addressee extends Named {
  preferredName: string | null;
}

export const ADDRESSEE = [
  'clients.firstName',
  'clients.lastName',
  'clients.preferredName',
] as const;

/** What one mail adds to its kind's wording. Links are no part of that, so no edit can lose one. */
export interface Content {
  client: Addressee;
  values?: FieldValues;
  buttons: MailButton[];
  /** Follows the words of an SMS. */
  smsLink?: MailButton;
}

export function compose(
  sender: Sender,
  wording: Wording,
  { client, values: own, buttons, smsLink }: Content,
): Pick<ClientMail, 'subject' | 'body' | 'sms' | 'buttons'> {
  const values: Record<string, string | null> = {
    'client.firstName': calledName(client),
    'client.name': fullName(client),
    'clinic.name': sender.name,
    'clinic.phone': sender.phone,
    'clinic.address': sender.address,
    ...own,
  };
  const fill = (text: string): string =>
    text.replace(FIELD, (_, name: string) => values[name.trim()] ?? '');
  // "Ring us on ." helps nobody.
  const isWhole = (line: string): boolean => fieldsIn(line).every((name) => values[name]);
  const body = wording.body.split('\n').filter(isWhole).join('\n');
  const link = smsLink ? ` ${smsLink.label}: ${smsLink.link}` : '';
  return {
    subject: fill(wording.subject),
    body: fill(body.replace(/\n{3,}/g, '\n\n').trim()),
    // Some locales put a narrow space in a time, which would halve what one SMS can hold.
    sms: wording.sms ? fill(wording.sms).replace(/\s+/g, ' ') + link : undefined,
    buttons,
  };
}

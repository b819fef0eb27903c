import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/max';
import type { MailKind, UnreachedReason } from '../../../../shared/mail-kinds.ts';
import type { ClientMail, Reach, Recipient } from './client-mail.ts';
import type { Person, Reachable, Relative } from './read-reachable.ts';

export const BILLING_KINDS: MailKind[] = [
  'INVOICE',
  'OVERDUE_INVOICE',
  'RECEIPT',
  'STATEMENT',
  'VOUCHER',
];
const REMINDING_KINDS: MailKind[] = ['REMINDER', 'RECALL', 'MISSED_EXERCISES'];
/** What a person may still send to an executor, an insurer or a doctor after a client's death. */
const KINDS_AFTER_DEATH: MailKind[] = ['INVOICE', 'RECEIPT', 'STATEMENT', 'VOUCHER', 'LETTER'];

type Wish = Pick<ClientMail, 'kind' | 'to' | 'sms'>;

interface Means {
  canText: boolean;
  /** The clinic's, for numbers written without their country. */
  country: string | null;
}

export function chooseRecipients(client: Reachable, mail: Wish, means: Means): Reach {
  const reason = objection(client, mail);
  if (reason) return { reached: [], reason };
  if (mail.to) {
    const address = mail.to;
    const owner = [client, ...client.relatives].find(({ email }) => isSame(address, email));
    return {
      reached: [{ channel: 'EMAIL', address, ownerId: owner?.ownerId ?? null }],
      reason: null,
    };
  }

  const bySms = client.prefersSms && means.canText && Boolean(mail.sms);
  const reached: Recipient[] = [];
  for (const person of [client, ...entitledRelatives(client, mail.kind)]) {
    const mobile = bySms ? mobileOf(person, means.country) : undefined;
    const address = mobile ?? person.email;
    if (!address || reached.some((other) => isSame(other.address, address))) continue;
    reached.push({ channel: mobile ? 'SMS' : 'EMAIL', address, ownerId: person.ownerId });
  }
  return { reached, reason: reached.length > 0 ? null : 'NO_ADDRESS' };
}

export function objection(client: Reachable, { kind, to }: Wish): UnreachedReason | undefined {
  if (client.erased) return 'ERASED';
  const isForOthers = to && !isSame(to, client.email) && KINDS_AFTER_DEATH.includes(kind);
  if (client.deceased && !isForOthers) return 'DECEASED';
  if (kind === 'GROUP' && !client.acceptsMarketing) return 'NO_MARKETING_CONSENT';
  if (REMINDING_KINDS.includes(kind) && client.declinesReminders) return 'DECLINED_REMINDERS';
  return undefined;
}

function entitledRelatives({ email, relatives }: Reachable, kind: MailKind): Relative[] {
  // A client's consent to marketing is not their relatives'.
  if (kind === 'GROUP') return [];
  if (BILLING_KINDS.includes(kind)) return relatives.filter(({ getsInvoices }) => getsInvoices);
  // Words that are meant for the client go to a relative only in the client's stead.
  if (kind === 'WRITTEN' || kind === 'LETTER') {
    return email ? [] : relatives.filter(({ getsLetters }) => getsLetters);
  }
  return relatives.filter(({ getsReminders }) => getsReminders);
}

export function mobileOf({ phones }: Person, country: string | null): string | undefined {
  const home = country && isSupportedCountry(country) ? country : undefined;
  return phones
    .map((phone) => parsePhoneNumberFromString(phone ?? '', home))
    .find((phone) => phone?.isPossible() && phone.getType() !== 'FIXED_LINE')?.number;
}

function isSame(address: string, other: string | null): boolean {
  return address.toLowerCase() === other?.toLowerCase();
}

import { CLIENT_FIELD_NAMES } from './contract/client-columns.ts';
import { ClientDetails, type Client } from './contract/clients.ts';
import type { Format } from './format.ts';
import { codeInWords } from './names.ts';

export interface ClientFact {
  field: keyof ClientDetails;
  label: string;
  /** Empty where nothing is recorded. */
  value: string;
}

/** Each typed detail of a client, in words. */
export function clientFacts(
  client: Partial<Pick<Client, keyof ClientDetails>>,
  format: Format,
): ClientFact[] {
  return ClientDetails.keyof().options.map((field) => {
    const stored = client[field] ?? '';
    const isDate = stored && field.startsWith('dateOf');
    const value = isDate ? format.date(stored) : field === 'sex' ? codeInWords(stored) : stored;
    return { field, label: CLIENT_FIELD_NAMES[field], value };
  });
}

import type { LinkField, OwnColumn } from '../../../../shared/contract/client-columns.ts';
import type { ClientDetails } from '../../../../shared/contract/clients.ts';

/** What a file says about a client. It never holds an empty value, so it erases nothing. */
export type ImportedDetails = PlainDetails & ImportedLinks;

/** These go straight into the client's columns. */
export type PlainDetails = {
  [Field in keyof ClientDetails]?: NonNullable<ClientDetails[Field]>;
} & {
  deceased?: boolean;
  archived?: boolean;
};

/** Checked text, in the spelling of Kinehub's own export. */
export type ImportedLinks = Partial<Record<LinkField | OwnColumn, string>>;

export interface ClientRow {
  line: number;
  /** Undefined for a row that is skipped; its problem says why. */
  details?: ImportedDetails;
  /** From a file that Kinehub exported. */
  kinehubId?: string;
  /** A middle name or a suffix, which may be all that tells a father from his son. */
  furtherNames?: string;
  problems: string[];
}

export function skippedRow(line: number, problem: string): ClientRow {
  return { line, problems: [problem] };
}

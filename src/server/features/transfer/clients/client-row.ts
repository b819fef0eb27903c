import type { ClientDetails } from '../../../../shared/contract/clients.ts';

/** What a file says about a client. It never holds an empty value, so it erases nothing. */
export type ImportedDetails = {
  [Field in keyof ClientDetails]?: NonNullable<ClientDetails[Field]>;
} & {
  deceased?: boolean;
  archived?: boolean;
};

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

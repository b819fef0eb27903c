import { fingerprint } from '../compare.ts';

/** What is stored of a record. It is JSON, and never names its client. */
export interface Content {
  /** What follows from the day and the options of an import. A change in it is none in the file. */
  assumed?: object;
}

export interface RecordRow<Said extends Content = Content> {
  line: number;
  problems: string[];
  /** Undefined for a row that is skipped; its problem says why. */
  record?: {
    key: string;
    clientId: string | null;
    /** Null where the row stands for nothing, such as an invoice that is paid. */
    content: Said | null;
  };
}

/** Thrown to skip a row. */
export class RowFault extends Error {}

/** Recognises a record in a later file. */
export function keyOf(kind: string, identity: unknown[]): string {
  return fingerprint({ kind, identity });
}

export function keyOfOldId(kind: string, oldId: string): string {
  return keyOf(kind, ['id', oldId]);
}

export function contentFingerprint(content: Content | null): string {
  return fingerprint({ ...content, assumed: undefined });
}

/** The row that `read` makes, or a skipped one if it finds a fault. */
export function rowOrFault<Row>(line: number, read: () => Row): Row | RecordRow<never> {
  try {
    return read();
  } catch (error) {
    if (error instanceof RowFault) return { line, problems: [error.message] };
    throw error;
  }
}

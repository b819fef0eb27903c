import type { MailKind } from '../../../shared/mail-kinds.ts';
import type { Download } from '../../platform/http/download.ts';
import { pdfDownload, type PdfDocument } from '../../platform/pdf/render-pdf.ts';
import type { Storage } from '../../platform/storage.ts';

/** What is read in a transaction, to be rendered and perhaps mailed outside it. */
export interface BillingDocument {
  kind: MailKind;
  fileName: string;
  pdf: PdfDocument;
  /** The mail's words beneath the sender's own. */
  summary: string;
  /** The client or contact whom it is for. */
  recipientId: string | undefined;
  /** The client whom it is about, where that can be another. */
  clientId?: string;
  /** Why it may not be mailed, if so. */
  unmailable?: string;
}

export function downloadDocument(
  storage: Storage,
  { fileName, pdf }: BillingDocument,
): Promise<Download> {
  return pdfDownload(storage, fileName.replaceAll(' ', '-'), pdf);
}

import type { PdfDocument } from '../../platform/pdf/render-pdf.ts';

/** What is read in a transaction, to be rendered and perhaps mailed outside it. */
export interface BillingDocument {
  fileName: string;
  pdf: PdfDocument;
  /** The mail's words beneath the sender's own. */
  summary: string;
  /** The client or contact whom it is for. */
  recipientId: string | undefined;
  /** Why it may not be mailed, if so. */
  unmailable?: string;
}

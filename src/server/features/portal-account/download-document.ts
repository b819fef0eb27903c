import { notFound } from '../../../shared/errors.ts';
import type { Download } from '../../platform/http/download.ts';
import { downloadDocument, invoiceDocument, receiptDocument } from '../billing-documents/index.ts';
import type { PortalScope } from '../portal/index.ts';

const DOCUMENTS = {
  invoice: { table: 'invoices', prepare: invoiceDocument },
  receipt: { table: 'payments', prepare: receiptDocument },
} as const;

export function downloading(kind: keyof typeof DOCUMENTS) {
  const { table, prepare } = DOCUMENTS[kind];
  return async (scope: PortalScope, { id }: { id: string }): Promise<Download> => {
    const document = await scope.transaction(async ({ db, login, asClinic }) => {
      await db
        .selectFrom(table)
        .select('id')
        .where('id', '=', id)
        .executeTakeFirstOrThrow(() => notFound(kind));
      return asClinic(async (clinic) => {
        await clinic.audit('portal.document-downloaded', id, { loginId: login.id });
        return prepare(clinic, { id });
      });
    });
    return downloadDocument(scope.storage, document);
  };
}

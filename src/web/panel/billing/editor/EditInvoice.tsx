import { useState, type ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { readClinic, type Clinic } from '../../../../shared/contract/clinic.ts';
import { readInvoice, type Invoice } from '../../../../shared/contract/invoices.ts';
import { useApi } from '../../../lib/use-api.ts';
import { together } from '../../ui/together.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { invoicePath } from '../paths.ts';
import { InvoiceForm } from './InvoiceForm.tsx';

export default function EditInvoice(): ReactNode {
  const { invoiceId = '' } = useParams();
  const invoice = useApi(readInvoice, { id: invoiceId });
  const clinic = useApi(readClinic, {});
  const both = invoice.data && clinic.data && { draft: invoice.data, clinic: clinic.data };
  return (
    <Page title="Edit draft" back={{ to: invoicePath(invoiceId), label: 'Draft invoice' }}>
      <Loaded query={together([invoice, clinic], both)}>{(loaded) => <Draft {...loaded} />}</Loaded>
    </Page>
  );
}

function Draft({ draft, clinic }: { draft: Invoice; clinic: Clinic }): ReactNode {
  // If a colleague issues it meanwhile, the typing stays, and saving says what happened.
  const [wasDraft] = useState(draft.status === 'DRAFT');
  if (!wasDraft) return <Navigate to={invoicePath(draft.id)} replace />;
  return <InvoiceForm clinic={clinic} draft={draft} client={draft.client} />;
}

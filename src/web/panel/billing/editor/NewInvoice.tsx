import type { ReactNode } from 'react';
import { readClinic } from '../../../../shared/contract/clinic.ts';
import { readPayer } from '../../../../shared/contract/payers.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { idOrNone } from '../../appointments/use-appointment-query.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { INVOICES } from '../paths.ts';
import { InvoiceForm } from './InvoiceForm.tsx';

export default function NewInvoice(): ReactNode {
  const id = idOrNone(useUrlState({ client: '' })[0].client);
  const client = useApi(readPayer, id ? { id } : null);
  return (
    <Page title="New invoice" back={{ to: INVOICES, label: 'Client invoices' }}>
      <Loaded query={useApi(readClinic, {})}>
        {(clinic) => !client.isLoading && <InvoiceForm clinic={clinic} client={client.data} />}
      </Loaded>
    </Page>
  );
}

import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { readInvoice, type Invoice } from '../../../../shared/contract/invoices.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Section } from '../../ui/Section.tsx';
import styles from '../billing.module.css';
import { FactList } from '../parts/FactList.tsx';
import { StateTag } from '../parts/state-tags.tsx';
import { invoicePath, INVOICES, payerPath } from '../paths.ts';
import { DraftActions } from './DraftActions.tsx';
import { InvoiceHistory } from './InvoiceHistory.tsx';
import { IssuedActions } from './IssuedActions.tsx';
import { Paper } from './Paper.tsx';

function titleOf({ kind, number }: Invoice): string {
  if (!number) return 'Draft invoice';
  return `${kind === 'INVOICE' ? 'Invoice' : 'Credit note'} ${number}`;
}

export default function InvoicePage(): ReactNode {
  const { invoiceId = '' } = useParams();
  const query = useApi(readInvoice, { id: invoiceId });
  const loaded = query.data;
  const Actions = loaded?.status === 'DRAFT' ? DraftActions : IssuedActions;
  return (
    <Page
      title={loaded ? titleOf(loaded) : 'Invoice'}
      back={{ to: INVOICES, label: 'Client invoices' }}
      actions={loaded && <Actions key={loaded.id} invoice={loaded} />}
    >
      {loaded?.outdated && <Outdated invoice={loaded} />}
      <Loaded query={query}>
        {(invoice) => (
          <div className={styles.columns}>
            <Paper invoice={invoice} />
            <div>
              <About invoice={invoice} />
              <InvoiceHistory invoice={invoice} />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Outdated({ invoice }: { invoice: Invoice }): ReactNode {
  return (
    <Alert
      type="warning"
      role="note"
      showIcon
      title="An appointment on this invoice has since been cancelled or missed, or its fee is no longer owed."
      description={
        invoice.status === 'DRAFT'
          ? 'Edit the draft and check its lines, or delete it.'
          : 'To charge something else, void the invoice or issue a credit note, under More.'
      }
      style={{ marginBottom: 16 }}
    />
  );
}

function About({ invoice }: { invoice: Invoice }): ReactNode {
  const { state, client, payer, practitioner, credits } = invoice;
  return (
    <Section title="About">
      <FactList
        facts={{
          State: <StateTag state={state} />,
          Corrects: credits && <Link to={invoicePath(credits.id)}>{credits.number}</Link>,
          Client: client && <Link to={`/clients/${client.id}?tab=billing`}>{client.name}</Link>,
          Payer: <Link to={payerPath(payer.id)}>{payer.name}</Link>,
          Practitioner: practitioner?.name,
        }}
      />
    </Section>
  );
}

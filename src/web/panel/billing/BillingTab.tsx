import { Alert, Flex } from 'antd';
import type { ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import { readClientAccount, type ClientAccount } from '../../../shared/contract/payers.ts';
import { useApi } from '../../lib/use-api.ts';
import { LinkButton } from '../ui/LinkButton.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat } from '../ui/me.ts';
import { ClientVouchers } from '../vouchers/ClientVouchers.tsx';
import { Invoices, Payments, Waiting } from './account/sections.tsx';
import styles from './billing.module.css';
import { NewInvoiceButton } from './invoices/NewInvoiceButton.tsx';
import { Figures } from './parts/Figures.tsx';
import { payerPath } from './paths.ts';
import { UseCreditButton } from './payers/UseCreditButton.tsx';
import { TakePaymentButton } from './payments/TakePaymentButton.tsx';

export default function BillingTab({ client }: { client: Client }): ReactNode {
  const of = { clientId: client.id };
  return (
    <Loaded query={useApi(readClientAccount, { id: client.id })}>
      {(account) => (
        <>
          <Flex gap={8} wrap style={{ marginBottom: 16 }}>
            <TakePaymentButton payer={account.billedTo} />
            <UseCreditButton payerId={client.id} of={account} />
            <NewInvoiceButton clientId={client.id} />
            <LinkButton to={payerPath(account.billedTo.id)}>Statement</LinkButton>
          </Flex>
          <Figures
            alarming="Overdue"
            amounts={{
              Owed: account.owed,
              Overdue: account.overdue,
              Credit: account.credit,
              'Not yet invoiced': account.uninvoiced.amount,
            }}
          />
          <OtherPayers account={account} clientId={client.id} />
          <div className={styles.halves}>
            <div>
              <Waiting of={of} />
              <Invoices of={of} />
            </div>
            <div>
              <Payments of={of} />
              <ClientVouchers client={client} />
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}

function OtherPayers({
  account,
  clientId,
}: {
  account: ClientAccount;
  clientId: string;
}): ReactNode {
  const format = useFormat();
  const sentences = [
    account.billedTo.id !== clientId && `This client’s invoices go to ${account.billedTo.name}.`,
    ...account.owedByOthers.map(
      ({ name, owed }) => `${name} owes ${format.money(owed)} for this client.`,
    ),
  ].filter(Boolean);
  return (
    sentences.length > 0 && (
      <Alert
        type="info"
        role="note"
        showIcon
        title={sentences.join(' ')}
        style={{ marginBottom: 16 }}
      />
    )
  );
}

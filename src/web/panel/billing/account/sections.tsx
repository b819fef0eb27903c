// The short lists on a client's billing tab and a payer's page.
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { listInvoices } from '../../../../shared/contract/invoices.ts';
import { listPayments } from '../../../../shared/contract/payments.ts';
import { listUninvoiced } from '../../../../shared/contract/uninvoiced.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useFormat } from '../../ui/me.ts';
import { Row } from '../../ui/Rows.tsx';
import InvoiceManyDialog from '../invoices/InvoiceManyDialog.tsx';
import { STILL_TO_PAY } from '../invoices/states.ts';
import { StateTag } from '../parts/state-tags.tsx';
import { Amount } from '../parts/Sums.tsx';
import { invoicePath, INVOICES, PAYMENTS } from '../paths.ts';
import { PaymentRow } from '../payments/PaymentRow.tsx';
import { FEW, ShortList } from './ShortList.tsx';

interface Props {
  of: { clientId?: string; payerId?: string };
}

const filterFor = ({ clientId, payerId }: Props['of']): string =>
  clientId ? `client=${clientId}` : `payer=${payerId}`;

export function Waiting({ of }: Props): ReactNode {
  const format = useFormat();
  const query = useApi(listUninvoiced, { ...of, ...FEW });
  const [isInvoicing, setInvoicing] = useState(false);
  const amount = query.data?.totals.amount ?? 0;
  return (
    <>
      {Boolean(query.data?.total) && (
        <ShortList
          title="Not yet invoiced"
          query={query}
          all={`${INVOICES}/not-invoiced?${filterFor(of)}`}
          actions={
            <Button onClick={() => setInvoicing(true)}>Invoice {format.money(amount)}</Button>
          }
        >
          {({ appointmentId, share, start, description, client, payer, amount }) => (
            <Row
              key={appointmentId + share}
              name={description}
              detail={dotted(
                format.date(start),
                payer.id !== client.id && (of.clientId ? `For ${payer.name} to pay` : client.name),
              )}
            >
              <Amount of={amount} />
            </Row>
          )}
        </ShortList>
      )}
      {isInvoicing && (
        <InvoiceManyDialog
          title="Invoice all that is waiting"
          request={of}
          onClose={() => setInvoicing(false)}
        />
      )}
    </>
  );
}

export function Invoices({ of, unpaidOnly }: Props & { unpaidOnly?: boolean }): ReactNode {
  const format = useFormat();
  return (
    <ShortList
      title={unpaidOnly ? 'Still to pay' : 'Invoices'}
      empty={unpaidOnly ? 'No invoice is waiting to be paid.' : 'No invoices yet.'}
      query={useApi(listInvoices, { ...of, ...FEW, state: unpaidOnly ? STILL_TO_PAY : undefined })}
      all={`${INVOICES}?${filterFor(of)}${unpaidOnly ? '&state=OPEN' : ''}`}
    >
      {({ id, number, date, client, payer, state, total, balance }) => (
        <Row
          key={id}
          name={<Link to={invoicePath(id)}>{number ?? 'Draft'}</Link>}
          detail={dotted(
            format.date(date),
            payer.id !== client?.id &&
              (client?.id === of.clientId ? `To ${payer.name}` : client?.name),
          )}
        >
          <StateTag state={state} />
          <Amount of={unpaidOnly ? balance : total} />
        </Row>
      )}
    </ShortList>
  );
}

export function Payments({ of }: Props): ReactNode {
  return (
    <ShortList
      title="Payments"
      empty="No payments yet."
      query={useApi(listPayments, { ...of, ...FEW })}
      all={`${PAYMENTS}?${filterFor(of)}`}
    >
      {(payment) => <PaymentRow key={payment.id} payment={payment} forClientId={of.clientId} />}
    </ShortList>
  );
}

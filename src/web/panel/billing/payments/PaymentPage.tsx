import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { METHOD_NAMES } from '../../../../shared/contract/billing.ts';
import { ENTRY_NAMES } from '../../../../shared/contract/payers.ts';
import {
  type Payment,
  readPayment,
  unallocatePayment,
} from '../../../../shared/contract/payments.ts';
import { dotted } from '../../../../shared/words.ts';
import { act } from '../../../lib/use-action.ts';
import { useApi } from '../../../lib/use-api.ts';
import { confirm } from '../../ui/confirm.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { useFormat } from '../../ui/me.ts';
import { Page } from '../../ui/Page.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { FactList } from '../parts/FactList.tsx';
import { StateTag } from '../parts/state-tags.tsx';
import { Amount } from '../parts/Sums.tsx';
import { invoicePath, payerPath, paymentPath, PAYMENTS, voucherPath } from '../paths.ts';
import { PaymentActions } from './PaymentActions.tsx';
import { PaymentRow } from './PaymentRow.tsx';

export default function PaymentPage(): ReactNode {
  const { paymentId = '' } = useParams();
  const query = useApi(readPayment, { id: paymentId });
  const loaded = query.data;
  return (
    <Page
      narrow
      title={loaded ? `${ENTRY_NAMES[loaded.kind]} ${loaded.number}` : 'Payment'}
      back={{ to: PAYMENTS, label: 'Client payments' }}
      actions={loaded && <PaymentActions key={loaded.id} payment={loaded} />}
    >
      <Loaded query={query}>
        {(payment) => (
          <>
            <About payment={payment} />
            {payment.allocations.length > 0 && <Allocations payment={payment} />}
            {payment.returns.length > 0 && (
              <Section title="Refunds and reversals">
                <Rows>
                  {payment.returns.map((each) => (
                    <PaymentRow key={each.id} payment={each} />
                  ))}
                </Rows>
              </Section>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function About({ payment }: { payment: Payment }): ReactNode {
  const { amount, method, state, date, payer, takenBy, credit, voucherId, originalId } = payment;
  const format = useFormat();
  return (
    <Section
      title={dotted(format.money(amount), METHOD_NAMES[method])}
      actions={<StateTag state={state} />}
    >
      <FactList
        facts={{
          Date: format.date(date),
          Payer: <Link to={payerPath(payer.id)}>{payer.name}</Link>,
          Recorded: dotted(format.dateTime(payment.createdAt), takenBy?.name),
          'As credit': credit > 0 && format.money(credit),
          Voucher: voucherId && <Link to={voucherPath(voucherId)}>Open the voucher</Link>,
          Concerns: originalId && <Link to={paymentPath(originalId)}>Open the original entry</Link>,
          Reference: payment.reference,
          Note: payment.note,
        }}
      />
    </Section>
  );
}

function Allocations({ payment: { id, allocations, method } }: { payment: Payment }): ReactNode {
  const format = useFormat();
  const takeOff = (invoiceId: string, number: string): void =>
    confirm({
      title: `Take this payment off ${number}?`,
      text: 'The invoice is owed again, and the money becomes the payer’s credit.',
      confirmLabel: 'Take off',
      action: () => act(unallocatePayment, { id, invoiceId }),
    });
  return (
    <Section title="Invoices it pays">
      <Rows>
        {allocations.map(({ invoiceId, number, date, clientName, amount, balance }) => (
          <Row
            key={invoiceId}
            name={<Link to={invoicePath(invoiceId)}>{number}</Link>}
            detail={dotted(
              format.date(date),
              clientName,
              balance > 0 && `${format.money(balance)} still to pay`,
            )}
          >
            <Amount of={amount} />
            {method !== 'VOUCHER' && (
              <Button
                size="small"
                aria-label={`Take off ${number}`}
                onClick={() => takeOff(invoiceId, number)}
              >
                Take off
              </Button>
            )}
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { METHOD_NAMES } from '../../../../shared/contract/billing.ts';
import type { PaymentSummary } from '../../../../shared/contract/payments.ts';
import { sum } from '../../../../shared/pricing.ts';
import { dotted } from '../../../../shared/words.ts';
import { useFormat } from '../../ui/me.ts';
import { Row } from '../../ui/Rows.tsx';
import { StateTag } from '../parts/state-tags.tsx';
import { Amount } from '../parts/Sums.tsx';
import { paymentPath } from '../paths.ts';

interface Props {
  payment: PaymentSummary;
  /** Of someone else's payment for several clients, only this client's part is shown. */
  forClientId?: string;
}

export function PaymentRow({ payment, forClientId }: Props): ReactNode {
  const { id, number, date, method, state, amount, reference, payer, clientId } = payment;
  const format = useFormat();
  const theirs = payment.allocations.filter((paid) => paid.clientId === forClientId);
  const isShared =
    payer.id !== forClientId && theirs.length > 0 && theirs.length < payment.allocations.length;
  return (
    <Row
      name={<Link to={paymentPath(id)}>{number}</Link>}
      detail={dotted(
        format.date(date),
        METHOD_NAMES[method],
        reference,
        isShared
          ? `part of ${format.money(amount)} from ${payer.name}`
          : payer.id !== clientId && `from ${payer.name}`,
      )}
    >
      {state !== 'ALLOCATED' && <StateTag state={state} />}
      <Amount of={isShared ? sum(theirs.map((paid) => paid.amount)) : amount} />
    </Row>
  );
}

import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { METHOD_NAMES } from '../../../../shared/contract/billing.ts';
import type { PaymentSummary } from '../../../../shared/contract/payments.ts';
import { dotted } from '../../../lib/words.ts';
import { useFormat } from '../../ui/me.ts';
import { Row } from '../../ui/Rows.tsx';
import { StateTag } from '../parts/state-tags.tsx';
import { Amount } from '../parts/Sums.tsx';
import { paymentPath } from '../paths.ts';

export function PaymentRow({ payment }: { payment: PaymentSummary }): ReactNode {
  const { id, number, date, method, state, amount, reference, payer, clientId } = payment;
  return (
    <Row
      name={<Link to={paymentPath(id)}>{number}</Link>}
      detail={dotted(
        useFormat().date(date),
        METHOD_NAMES[method],
        reference,
        payer.id !== clientId && `from ${payer.name}`,
      )}
    >
      {state !== 'ALLOCATED' && <StateTag state={state} />}
      <Amount of={amount} />
    </Row>
  );
}

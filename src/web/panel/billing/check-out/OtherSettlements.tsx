import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { CheckOut } from '../../../../shared/contract/check-out.ts';
import { setStatus } from '../../../../shared/contract/diary.ts';
import { invoiceAppointments } from '../../../../shared/contract/uninvoiced.ts';
import { returnPackSession } from '../../../../shared/contract/vouchers.ts';
import { counted } from '../../../../shared/words.ts';
import { useAction } from '../../../lib/use-action.ts';
import { useCan } from '../../ui/me.ts';
import { Row, Rows } from '../../ui/Rows.tsx';
import { invoicePath, voucherPath } from '../paths.ts';
import { announceInvoices } from '../invoices/announce-invoices.ts';

/** What pays for an appointment besides the client at the desk, and the invoices it is on. */
export function OtherSettlements({ visit }: { visit: CheckOut }): ReactNode {
  const { id, pack, otherPayer, invoices } = visit;
  const keepsBooks = useCan('billing.write');
  const bill = useAction(invoiceAppointments);
  const isBilled = invoices.some(({ payerName }) => payerName === otherPayer?.name);

  const rows = [
    pack && <PackRow key="pack" id={id} pack={pack} />,
    otherPayer && !isBilled && (
      <Row key="payer" name={otherPayer.name} detail="Is billed for its own share">
        {keepsBooks && (
          <Button
            loading={bill.isPending}
            onClick={() =>
              bill.mutate(
                { appointmentIds: [id], payerId: otherPayer.id, issue: true, evenIfCredited: true },
                { onSuccess: ({ items }) => announceInvoices(items) },
              )
            }
          >
            Invoice that share
          </Button>
        )}
      </Row>
    ),
    ...invoices.map((invoice) => (
      <Row
        key={invoice.id}
        name={
          <Link to={invoicePath(invoice.id)}>
            {invoice.number ? `Invoice ${invoice.number}` : 'Draft invoice'}
          </Link>
        }
        detail={`To ${invoice.payerName}`}
      />
    )),
  ].filter(Boolean);
  return (
    rows.length > 0 && (
      <div style={{ marginBlock: 12 }}>
        <Rows>{rows}</Rows>
      </div>
    )
  );
}

function PackRow({ id, pack }: { id: string; pack: NonNullable<CheckOut['pack']> }): ReactNode {
  const complete = useAction(setStatus);
  const giveBack = useAction(returnPackSession);
  const left = `${counted(pack.sessionsLeft, 'session')} left`;
  return (
    <Row
      name={<Link to={voucherPath(pack.id)}>{pack.name ?? 'Session pack'}</Link>}
      detail={
        pack.used ? `Paid for this visit. ${left}.` : `Pays once the visit is completed. ${left}.`
      }
    >
      {pack.used ? (
        <Button loading={giveBack.isPending} onClick={() => giveBack.mutate({ id })}>
          Give the session back
        </Button>
      ) : (
        <Button
          type="primary"
          loading={complete.isPending}
          onClick={() => complete.mutate({ id, status: 'COMPLETED' })}
        >
          Complete and use a session
        </Button>
      )}
    </Row>
  );
}

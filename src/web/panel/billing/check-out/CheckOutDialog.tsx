import { Alert, Button, Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import { PAYMENT_STATUS_NAMES } from '../../../../shared/appointment-status.ts';
import { readCheckOut, type CheckOut } from '../../../../shared/contract/check-out.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { useReturnFocus } from '../../ui/use-return-focus.ts';
import { CheckOutForm } from './CheckOutForm.tsx';
import { OtherSettlements } from './OtherSettlements.tsx';

interface Props {
  appointmentId: string;
  onClose: () => void;
}

const isToPay = ({ refusal, pack, line, due }: CheckOut): boolean =>
  !refusal && !pack && (line !== null || due > 0);

export default function CheckOutDialog({ appointmentId, onClose }: Props): ReactNode {
  useReturnFocus();
  const query = useApi(readCheckOut, { id: appointmentId });
  const visit = query.data;
  const [declinesPack, setDeclinesPack] = useState(false);
  const [chargesAgain, setChargesAgain] = useState(false);
  if (query.isPending) return null;
  const isRefunded = visit?.paymentStatus === 'REFUNDED';
  if (
    visit &&
    (!isRefunded || chargesAgain) &&
    isToPay(declinesPack ? { ...visit, pack: null } : visit)
  )
    return <CheckOutForm visit={visit} onClose={onClose} />;

  const hasPackWaiting = visit?.pack?.used === false && !visit.refusal && visit.line !== null;
  return (
    <Modal
      open
      title={visit ? `Payment for ${visit.client.name}` : 'Payment'}
      transitionName=""
      maskTransitionName=""
      closable={false}
      onCancel={onClose}
      footer={
        <>
          {hasPackWaiting && <Button onClick={() => setDeclinesPack(true)}>Pay another way</Button>}
          {isRefunded && isToPay(visit) && (
            <Button onClick={() => setChargesAgain(true)}>Charge again</Button>
          )}
          <Button onClick={onClose}>Close</Button>
        </>
      }
    >
      <Loaded query={query}>
        {(loaded) => (
          <>
            {!loaded.pack && (
              <Alert
                showIcon
                type={loaded.paymentStatus === 'PAID' ? 'success' : 'info'}
                title={PAYMENT_STATUS_NAMES[loaded.paymentStatus]}
                description={
                  loaded.refusal ??
                  (isRefunded
                    ? 'It was paid, and its invoice was then credited.'
                    : 'The client has nothing to pay for this appointment.')
                }
                style={{ marginBlock: 12 }}
              />
            )}
            <OtherSettlements visit={loaded} />
          </>
        )}
      </Loaded>
    </Modal>
  );
}

import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { PayerName } from '../../../../shared/contract/billing.ts';
import { TakePaymentDialog } from './TakePaymentDialog.tsx';

export function TakePaymentButton({ payer }: { payer?: PayerName }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button type="primary" onClick={() => setOpen(true)}>
        Take a payment
      </Button>
      {isOpen && <TakePaymentDialog payer={payer} onClose={() => setOpen(false)} />}
    </>
  );
}

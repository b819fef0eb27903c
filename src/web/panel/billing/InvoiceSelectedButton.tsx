import { Button } from 'antd';
import { Suspense, useState, type ReactNode } from 'react';
import { counted } from '../../../shared/words.ts';
import { lazyPart } from '../../lib/release.ts';
import { useCan } from '../ui/me.ts';

const InvoiceManyDialog = lazyPart(() => import('./invoices/InvoiceManyDialog.tsx'));

interface Props {
  appointmentIds: string[];
  /** Bills this payer's shares of them, and no others. */
  payerId?: string;
  onDone: () => void;
}

export function InvoiceSelectedButton({ appointmentIds, payerId, onDone }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!useCan('billing.write')) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>Invoice selected</Button>
      <Suspense>
        {isOpen && (
          <InvoiceManyDialog
            title={`Invoice ${counted(appointmentIds.length, 'appointment')}`}
            request={{ appointmentIds, payerId }}
            onDone={() => onDone()}
            onClose={() => setOpen(false)}
          />
        )}
      </Suspense>
    </>
  );
}

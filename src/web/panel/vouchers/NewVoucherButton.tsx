import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { VoucherKind } from '../../../shared/contract/vouchers.ts';
import type { PickedClient } from '../ui/ClientPicker.tsx';
import { DiscountCodeDialog } from './DiscountCodeDialog.tsx';
import { SaleDialog } from './SaleDialog.tsx';

const LABELS = { GIFT: 'New gift voucher', PACK: 'New pack', DISCOUNT: 'New discount code' };

export function NewVoucherButton({
  kind,
  buyer,
}: {
  kind: VoucherKind;
  buyer?: PickedClient;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const dialog = { title: LABELS[kind], onClose: () => setOpen(false) };
  return (
    <>
      <Button type={kind === 'GIFT' ? 'primary' : 'default'} onClick={() => setOpen(true)}>
        {LABELS[kind]}
      </Button>
      {isOpen &&
        (kind === 'DISCOUNT' ? (
          <DiscountCodeDialog {...dialog} />
        ) : (
          <SaleDialog {...dialog} kind={kind} buyer={buyer} />
        ))}
    </>
  );
}

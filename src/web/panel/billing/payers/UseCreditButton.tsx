import { Button } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Balance } from '../../../../shared/contract/payers.ts';
import { applyCredit } from '../../../../shared/contract/payments.ts';
import { useAction } from '../../../lib/use-action.ts';
import { useFormat } from '../../ui/me.ts';

interface Props {
  payerId: string;
  of: Pick<Balance, 'owed' | 'credit'>;
  /** Without one, the credit goes to the oldest invoices. */
  invoiceId?: string;
}

export function UseCreditButton({ payerId, of, invoiceId }: Props): ReactNode {
  const format = useFormat();
  const apply = useAction(applyCredit);
  if (of.owed <= 0 || of.credit <= 0) return null;
  const request = { id: payerId, allocations: invoiceId ? [{ invoiceId }] : undefined };
  return (
    <Button
      loading={apply.isPending}
      onClick={() =>
        apply.mutate(request, {
          onSuccess: ({ applied }) => toast.success(`Used ${format.money(applied)} of credit`),
        })
      }
    >
      Use {format.money(Math.min(of.owed, of.credit))} of credit
    </Button>
  );
}

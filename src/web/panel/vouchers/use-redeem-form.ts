import toast from 'react-hot-toast';
import { redeemVoucher } from '../../../shared/contract/vouchers.ts';
import { useFormat } from '../ui/me.ts';
import { useApiForm, type ApiFormState } from '../ui/use-api-form.ts';

/** A form that puts a voucher towards an appointment, and says what is then left to pay. */
export function useRedeemForm(onClose: () => void, initialValues?: object): ApiFormState {
  const format = useFormat();
  return useApiForm({
    endpoint: redeemVoucher,
    initialValues,
    onDone({ checkOut: { due } }) {
      onClose();
      toast.success(
        due > 0
          ? `Redeemed, with ${format.money(due)} left to pay`
          : 'Redeemed, and the visit is paid',
      );
    },
  });
}

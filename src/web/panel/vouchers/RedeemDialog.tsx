import { Radio } from 'antd';
import type { ReactNode } from 'react';
import { listAppointments } from '../../../shared/contract/diary.ts';
import type { Voucher } from '../../../shared/contract/vouchers.ts';
import { addDays, wallClockInstant } from '../../../shared/time.ts';
import { dotted } from '../../../shared/words.ts';
import { useApi } from '../../lib/use-api.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { useFormValues } from '../ui/use-form-values.ts';
import { ClientPicker, type PickedClient } from '../ui/ClientPicker.tsx';
import { Field } from '../ui/Field.tsx';
import { useFormat, useMe } from '../ui/me.ts';
import type { Values } from '../ui/use-api-form.ts';
import { useToday } from '../ui/use-today.ts';
import { RedeemAmountField } from './RedeemAmountField.tsx';
import { useRedeemForm } from './use-redeem-form.ts';

const DAYS_AHEAD = 14;
const MOST_SHOWN = 10;

/** Redeeming that starts from the voucher. */
export function RedeemDialog({
  voucher,
  onClose,
}: {
  voucher: Voucher;
  onClose: () => void;
}): ReactNode {
  const { id, kind, holders, services } = voucher;
  const [format, today, { timeZone }] = [useFormat(), useToday(), useMe().clinic];
  const holder = holders[0] && { id: holders[0].id, firstName: holders[0].name, lastName: null };
  const state = useRedeemForm(onClose, { client: holder });
  const { client, appointmentId } = useFormValues<{
    client?: PickedClient | null;
    appointmentId?: string;
  }>(state);

  const to = wallClockInstant(addDays(today, DAYS_AHEAD), '24:00', timeZone).toString();
  const found = useApi(
    listAppointments,
    client ? { clientId: client.id, to, descending: true } : null,
  ).data?.items;
  const visits = (found ?? [])
    .filter(({ status, paymentStatus, serviceId }) => {
      if (kind === 'PACK')
        return (
          status === 'COMPLETED' &&
          paymentStatus === 'NOT_INVOICED' &&
          services.some((service) => service.id === serviceId)
        );
      const isOpen = paymentStatus === 'NOT_INVOICED' && status !== 'CANCELLED';
      return (
        isOpen || (kind === 'GIFT' && (paymentStatus === 'UNPAID' || paymentStatus === 'PART_PAID'))
      );
    })
    .slice(0, MOST_SHOWN);
  const submit = ({ amount }: Values): void =>
    state.submit({ id, appointmentId, amount: amount ?? undefined });

  return (
    <FormDialog
      state={{ ...state, submit }}
      title="Redeem"
      submitLabel="Redeem"
      isBlocked={!visits.some((visit) => visit.id === appointmentId)}
      onClose={onClose}
    >
      {kind === 'PACK' && (
        <p>
          A pack is used by itself when a visit is completed. This is for one that was completed
          earlier.
        </p>
      )}
      <Field name="client" label="Client">
        <ClientPicker />
      </Field>
      {found && visits.length === 0 && (
        <p className="muted">This client has no appointment that it could pay for.</p>
      )}
      {visits.length > 0 && (
        <Field name="appointmentId" label="Appointment">
          <Radio.Group
            vertical
            aria-label="Appointment"
            options={visits.map((visit) => ({
              value: visit.id,
              label: dotted(
                format.dateTime(visit.start),
                visit.serviceName,
                format.money(visit.price),
              ),
            }))}
          />
        </Field>
      )}
      {kind === 'GIFT' && <RedeemAmountField />}
    </FormDialog>
  );
}

import { Flex, Input } from 'antd';
import type { ReactNode } from 'react';
import { BILLING_LIMITS, type Named } from '../../../shared/contract/billing.ts';
import { fullName } from '../../../shared/names.ts';
import { RemoveButton } from '../billing/parts/RemoveButton.tsx';
import { ClientPicker } from '../ui/ClientPicker.tsx';
import { DateField } from '../ui/DateField.tsx';
import { Field } from '../ui/Field.tsx';

export function ExpiryField(): ReactNode {
  return <DateField name="expiresOn" label="Last day" extra="If empty, it never expires." />;
}

export function MessageField(): ReactNode {
  return (
    <Field name="message" label="Message">
      <Input.TextArea autoSize={{ minRows: 1, maxRows: 6 }} placeholder="Printed on the voucher" />
    </Field>
  );
}

/** The clients whose visits a pack pays for. */
export function HoldersInput(props: {
  id?: string;
  value?: Named[];
  onChange?: (holders: Named[]) => void;
}): ReactNode {
  const { id, value: holders = [], onChange } = props;
  const without = (clientId: string): Named[] => holders.filter((holder) => holder.id !== clientId);
  return (
    <>
      {holders.map((holder) => (
        <Flex key={holder.id} align="center" justify="space-between">
          {holder.name}
          <RemoveButton name={holder.name} onClick={() => onChange?.(without(holder.id))} />
        </Flex>
      ))}
      <ClientPicker
        id={id}
        disabled={holders.length >= BILLING_LIMITS.packHolders}
        onChange={(client) =>
          client && onChange?.([...without(client.id), { id: client.id, name: fullName(client) }])
        }
      />
    </>
  );
}

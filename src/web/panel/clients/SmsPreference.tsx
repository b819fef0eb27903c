import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { Field } from '../ui/Field.tsx';
import { useMe } from '../ui/me.ts';

/** Offered only where the server can send texts. */
export function SmsPreference(): ReactNode {
  if (!useMe().sendsSms) return null;
  return (
    <Field name="prefersSms" valuePropName="checked">
      <Checkbox>Send reminders and wait-list offers by SMS</Checkbox>
    </Field>
  );
}

import { Checkbox, Input } from 'antd';
import type { ReactNode } from 'react';
import { WEBHOOK_EVENTS } from '../../../shared/contract/webhooks.ts';
import { Field } from '../ui/Field.tsx';

const EVENTS = Object.entries(WEBHOOK_EVENTS).map(([value, label]) => ({ value, label }));

export function WebhookFields(): ReactNode {
  return (
    <>
      <Field name="name" label="Name" required />
      <Field name="url" label="Address" required>
        <Input inputMode="url" placeholder="https://" autoComplete="off" />
      </Field>
      <Field name="events" label="Call it when">
        <Checkbox.Group options={EVENTS} style={{ flexDirection: 'column', gap: 8 }} />
      </Field>
    </>
  );
}

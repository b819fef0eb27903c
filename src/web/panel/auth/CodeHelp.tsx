import { Alert, Button, Form } from 'antd';
import type { ReactNode } from 'react';
import { readInstallation, type resendCode } from '../../../shared/contract/auth.ts';
import { useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { useCountdown } from './use-countdown.ts';

const RESEND_AFTER_SECONDS = 30;

export function OutboxNotice(): ReactNode {
  const { data } = useApi(readInstallation, {});
  if (!data?.mailGoesToOutbox) return null;
  return (
    <Alert
      type="info"
      showIcon
      style={{ marginBottom: 16 }}
      title="This server has no mail server set, so it saves mail in the outbox folder of its data folder. The server’s console names each file."
    />
  );
}

/** Inside a form that has an `email` field. */
export function ResendButton({ endpoint }: { endpoint: typeof resendCode }): ReactNode {
  const form = Form.useFormInstance<{ email: string }>();
  const resend = useAction(endpoint);
  const [secondsLeft, onSuccess] = useCountdown(RESEND_AFTER_SECONDS);
  return (
    <Button
      type="link"
      block
      style={{ marginBottom: 12 }}
      disabled={secondsLeft > 0}
      loading={resend.isPending}
      onClick={() => resend.mutate({ email: form.getFieldsValue().email }, { onSuccess })}
    >
      {secondsLeft > 0 ? `Resend the code in ${secondsLeft} s` : 'Resend the code'}
    </Button>
  );
}

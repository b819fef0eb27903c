import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { forgotPassword, resetPassword } from '../../../shared/contract/auth.ts';
import { ApiForm } from '../ui/ApiForm.tsx';
import { OutboxNotice, ResendButton } from './CodeHelp.tsx';
import { CodeField, EmailField, NewPasswordField, TotpField } from './fields.tsx';
import { PublicPage } from './PublicPage.tsx';
import { useEnterPanel } from './use-enter-panel.ts';
import { useTotpStep } from './use-totp-step.ts';

export default function ResetPassword(): ReactNode {
  const email = useSearchParams()[0].get('email');
  const enterPanel = useEnterPanel();
  const { needsTotp, askIfNeeded } = useTotpStep();
  return (
    <PublicPage
      title="Set a new password"
      intro="If this address has an account, a six-digit code is on its way to it."
      footer={<Link to="/login">Back to login</Link>}
    >
      <OutboxNotice />
      <ApiForm
        endpoint={resetPassword}
        initialValues={{ email }}
        submitLabel="Set the password"
        block
        onDone={enterPanel}
        onRefused={askIfNeeded}
      >
        <EmailField />
        <CodeField />
        <NewPasswordField label="New password" />
        {needsTotp && <TotpField autoFocus />}
        <ResendButton endpoint={forgotPassword} />
      </ApiForm>
    </PublicPage>
  );
}

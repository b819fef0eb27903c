import { Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { resendCode, verifyEmail } from '../../../shared/contract/auth.ts';
import { ApiForm } from '../ui/ApiForm.tsx';
import { Field } from '../ui/Field.tsx';
import { OutboxNotice, ResendButton } from './CodeHelp.tsx';
import { CodeField, EmailField, TotpField } from './fields.tsx';
import { PublicPage } from './PublicPage.tsx';
import { signupPassword } from './remembered.ts';
import { useEnterPanel } from './use-enter-panel.ts';
import { useTotpStep } from './use-totp-step.ts';

export default function Verification(): ReactNode {
  const email = useSearchParams()[0].get('email');
  const enterPanel = useEnterPanel();
  const { needsTotp, askIfNeeded } = useTotpStep();
  const [needsPassword, setNeedsPassword] = useState(false);
  return (
    <PublicPage
      title="Verify your e-mail address"
      intro={`Enter the six-digit code that we mailed to ${email ?? 'you'}.`}
      footer={
        <>
          Wrong address? <Link to="/signup">Sign up again</Link>
        </>
      }
    >
      <OutboxNotice />
      <ApiForm
        endpoint={verifyEmail}
        initialValues={{ email }}
        toRequest={(values) => ({
          password: signupPassword.get(),
          refuseIfInDoubt: true,
          ...(values as { email: string; code: string }),
        })}
        submitLabel="Verify"
        block
        onDone={enterPanel}
        onRefused={(error) => {
          if (error.body.code === 'PASSWORD_NEEDED') setNeedsPassword(true);
          return askIfNeeded(error);
        }}
      >
        <EmailField hidden={Boolean(email)} />
        <CodeField />
        {needsPassword && (
          <Field name="password" label="Password" required>
            <Input.Password autoComplete="current-password" autoFocus />
          </Field>
        )}
        {needsTotp && <TotpField autoFocus />}
        <ResendButton endpoint={resendCode} />
      </ApiForm>
    </PublicPage>
  );
}

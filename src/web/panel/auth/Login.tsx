import { Button, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { Link, Navigate, useLocation, useNavigate, useSearchParams } from 'react-router';
import { logIn } from '../../../shared/contract/auth.ts';
import { session } from '../../lib/session.ts';
import { useStore } from '../../lib/store.ts';
import { ApiForm, FormEndpoint } from '../ui/ApiForm.tsx';
import { Field } from '../ui/Field.tsx';
import { EmailField, TotpField } from './fields.tsx';
import { PublicPage } from './PublicPage.tsx';
import { rememberedEmail, rememberEmail, signupPassword, withEmail } from './remembered.ts';
import { useEnterPanel, useWantedPath } from './use-enter-panel.ts';
import { useTotpStep } from './use-totp-step.ts';

const DETOURS: Record<number, string> = { 307: '/signup/verification', 428: '/reset-password' };

export default function Login(): ReactNode {
  const [query] = useSearchParams();
  const isSignedIn = useStore(session) !== null;
  const wanted = useWantedPath();
  const email = rememberedEmail();

  if (isSignedIn) return <Navigate to={wanted} replace />;
  return query.get('step') === '2' && email ? <PasswordStep email={email} /> : <EmailStep />;
}

function EmailStep(): ReactNode {
  const navigate = useNavigate();
  const state: unknown = useLocation().state;
  function next({ email }: { email: string }): void {
    rememberEmail(email);
    void navigate('/login?step=2', { state });
  }

  return (
    <PublicPage
      title="Log in"
      intro="Welcome back."
      footer={
        <>
          New here? <Link to="/signup">Sign up</Link>
        </>
      }
    >
      <Form
        layout="vertical"
        noValidate
        initialValues={{ email: rememberedEmail() }}
        onFinish={next}
      >
        <FormEndpoint value={logIn}>
          <EmailField autoFocus />
        </FormEndpoint>
        <Button type="primary" htmlType="submit" block>
          Continue
        </Button>
      </Form>
    </PublicPage>
  );
}

function PasswordStep({ email }: { email: string }): ReactNode {
  const navigate = useNavigate();
  const state: unknown = useLocation().state;
  const enterPanel = useEnterPanel();
  const { needsTotp, askIfNeeded } = useTotpStep();

  return (
    <PublicPage
      title="Log in"
      intro={
        <>
          {email} ·{' '}
          <Link to="/login" state={state}>
            Change
          </Link>
        </>
      }
      footer={
        <Link to="/forgot-password" state={state}>
          Forgot your password?
        </Link>
      }
    >
      <ApiForm
        endpoint={logIn}
        initialValues={{ email }}
        submitLabel="Log in"
        block
        onDone={enterPanel}
        onRefused={(error, { password }) => {
          const { body } = error;
          const detour = DETOURS[body.statusCode];
          if (body.statusCode === 307) signupPassword.set(password);
          if (detour && body.email) void navigate(withEmail(detour, body.email), { state });
          // The toast says that the password was wrong.
          return body.statusCode === 401 || askIfNeeded(error);
        }}
      >
        <EmailField hidden />
        <Field name="password" label="Password" hidden={needsTotp}>
          <Input.Password autoComplete="current-password" autoFocus />
        </Field>
        {needsTotp && <TotpField autoFocus />}
      </ApiForm>
    </PublicPage>
  );
}

import type { ReactNode } from 'react';
import { Link, Navigate, useLocation, useNavigate, useSearchParams } from 'react-router';
import { logIn } from '../../../shared/contract/auth.ts';
import type { ApiError } from '../../../shared/errors.ts';
import { session } from '../../lib/session.ts';
import { useStore } from '../../lib/store.ts';
import { useAction } from '../../lib/use-action.ts';
import { LoginForm, type LoginField, type Typed } from './LoginForm.tsx';
import { PublicPage } from './PublicPage.tsx';
import { rememberedEmail, rememberEmail, signupPassword, withEmail } from './remembered.ts';
import { useEnterPanel, useWantedPath } from './use-enter-panel.ts';
import { TOTP_HINT, useTotpStep } from './use-totp-step.ts';

const DETOURS: Record<number, string> = { 307: '/signup/verification', 428: '/reset-password' };

const EMAIL: LoginField = {
  name: 'email',
  label: 'E-mail',
  type: 'email',
  autoComplete: 'username',
};
const PASSWORD: LoginField = {
  name: 'password',
  label: 'Password',
  type: 'password',
  autoComplete: 'current-password',
  autoFocus: true,
};
const TOTP: LoginField = {
  name: 'totp',
  label: 'One-time code',
  hint: TOTP_HINT,
  autoComplete: 'one-time-code',
  autoCapitalize: 'characters',
  spellCheck: false,
  autoFocus: true,
};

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
      <LoginForm
        fields={[{ ...EMAIL, defaultValue: rememberedEmail() ?? '', autoFocus: true }]}
        submitLabel="Continue"
        onSubmit={next}
      />
    </PublicPage>
  );
}

function PasswordStep({ email }: { email: string }): ReactNode {
  const navigate = useNavigate();
  const state: unknown = useLocation().state;
  const enterPanel = useEnterPanel();
  const { needsTotp, askIfNeeded } = useTotpStep();
  const action = useAction(logIn);

  function showOrDetour(error: ApiError, password: string): void {
    const { body } = error;
    const detour = DETOURS[body.statusCode];
    if (body.statusCode === 307) signupPassword.set(password);
    if (detour && body.email) void navigate(withEmail(detour, body.email), { state });
    // The toast says that the password was wrong.
    if (body.statusCode !== 401 && !askIfNeeded(error)) throw error;
  }
  const send = (typed: Typed): Promise<void> =>
    action.mutateAsync({ ...typed, email }).then(
      (tokens) => enterPanel(tokens, { email }),
      (error: ApiError) => showOrDetour(error, typed.password),
    );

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
      <LoginForm
        fields={[
          // For password managers.
          { ...EMAIL, defaultValue: email, hidden: true },
          { ...PASSWORD, hidden: needsTotp },
          ...(needsTotp ? [TOTP] : []),
        ]}
        submitLabel="Log in"
        isSending={action.isPending}
        onSubmit={send}
      />
    </PublicPage>
  );
}

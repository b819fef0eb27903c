import { Button, Input, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import type { Tokens } from '../../../shared/contract/auth.ts';
import { acceptInvitation, readInvitation } from '../../../shared/contract/invitations.ts';
import { useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { NewPasswordField } from '../auth/fields.tsx';
import { PublicPage } from '../auth/PublicPage.tsx';
import { useEnterPanel } from '../auth/use-enter-panel.ts';
import { ApiForm } from '../ui/ApiForm.tsx';
import { Field, FieldRow } from '../ui/Field.tsx';
import { TEAM_LISTS } from './words.ts';

export default function AcceptInvitation(): ReactNode {
  const token = useLocation().hash.slice(1);
  const { data, error } = useApi(readInvitation, token ? { token } : null, { quiet: true });
  if (data) {
    const { clinicName, email, role, hasAccount } = data;
    return (
      <PublicPage
        title={`Join ${clinicName}`}
        intro={`${email} is invited as a ${TEAM_LISTS[role].one}.`}
      >
        {hasAccount ? <WithAccount token={token} /> : <AsNewcomer token={token} email={email} />}
      </PublicPage>
    );
  }
  const problem = token ? error?.message : 'This link is not whole. Open it from the e-mail again.';
  return (
    <PublicPage title="Invitation" intro={problem} footer={<Link to="/login">Log in</Link>}>
      {!problem && <Skeleton active />}
    </PublicPage>
  );
}

function AsNewcomer({ token, email }: { token: string; email: string }): ReactNode {
  const enterPanel = useEnterPanel();
  const navigate = useNavigate();
  return (
    <ApiForm
      endpoint={acceptInvitation}
      toRequest={(values) => ({ ...values, token })}
      submitLabel="Join the team"
      block
      // No tokens come if the address has got an account since this page was opened.
      onDone={(tokens) =>
        tokens.accessToken ? enterPanel(tokens as Tokens, { email }) : void navigate('/login')
      }
    >
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <FieldRow>
        <Field name="firstName" label="First name" required>
          <Input autoComplete="given-name" autoFocus />
        </Field>
        <Field name="lastName" label="Last name" required>
          <Input autoComplete="family-name" />
        </Field>
      </FieldRow>
      <NewPasswordField />
    </ApiForm>
  );
}

function WithAccount({ token }: { token: string }): ReactNode {
  const accept = useAction(acceptInvitation);
  const navigate = useNavigate();
  return accept.isSuccess ? (
    <>
      <p>
        You have joined. Log in as usual, then switch to your new role from the menu under your
        name.
      </p>
      <Button type="primary" block onClick={() => void navigate('/')}>
        Continue
      </Button>
    </>
  ) : (
    <>
      <p>
        This address already has an account, which keeps its password. The clinic’s managers will
        see your name, and can ask you for a new password.
      </p>
      <Button
        type="primary"
        block
        loading={accept.isPending}
        onClick={() => accept.mutate({ token })}
      >
        Join the team
      </Button>
    </>
  );
}

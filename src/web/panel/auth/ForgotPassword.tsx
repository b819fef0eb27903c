import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { forgotPassword } from '../../../shared/contract/auth.ts';
import { ApiForm } from '../ui/ApiForm.tsx';
import { EmailField } from './fields.tsx';
import { PublicPage } from './PublicPage.tsx';
import { rememberedEmail, withEmail } from './remembered.ts';

export default function ForgotPassword(): ReactNode {
  const navigate = useNavigate();
  const state: unknown = useLocation().state;
  return (
    <PublicPage
      title="Forgot your password?"
      intro="We will mail you a code with which to set a new one."
      footer={<Link to="/login">Back to login</Link>}
    >
      <ApiForm
        endpoint={forgotPassword}
        initialValues={{ email: rememberedEmail() }}
        submitLabel="Send the code"
        block
        onDone={(_, { email }) => void navigate(withEmail('/reset-password', email), { state })}
      >
        <EmailField autoFocus />
      </ApiForm>
    </PublicPage>
  );
}

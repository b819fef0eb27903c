import { useState, type ReactNode } from 'react';
import { useChange } from '../api/hooks.ts';
import { startSession } from '../api/session.ts';
import { Button } from '../ui/Button.tsx';
import { useClinic } from '../ui/context.ts';
import { Field, Form } from '../ui/Form.tsx';
import { Screen } from '../ui/Screen.tsx';

export function SignIn(): ReactNode {
  const clinicId = useClinic().id;
  const [email, setEmail] = useState('');
  const ask = useChange('POST portal/auth/code');
  const verify = useChange('POST portal/auth/verify');

  if (!ask.isSuccess) {
    return (
      <Screen title="Sign in">
        <p>There is no password. We mail a code to the address that the clinic invited.</p>
        <Form
          change={ask}
          submitLabel="Mail me a code"
          onSubmit={({ email = '' }) => {
            setEmail(email);
            verify.reset();
            ask.mutate({ clinicId, email });
          }}
        >
          <Field
            name="email"
            label="E-mail"
            type="email"
            autoComplete="email"
            defaultValue={email}
            required
          />
        </Form>
      </Screen>
    );
  }
  return (
    <Screen title="Check your mail">
      <p>If the clinic has invited {email}, a code and a link are on their way there.</p>
      <Form
        change={verify}
        submitLabel="Sign in"
        onSubmit={({ code = '' }) =>
          verify.mutate({ clinicId, email, code }, { onSuccess: startSession })
        }
      >
        <Field
          name="code"
          label="Code"
          inputMode="numeric"
          autoComplete="one-time-code"
          autoFocus
          required
        />
      </Form>
      <Button look="quiet" onClick={() => ask.reset()}>
        No mail? Ask again
      </Button>
    </Screen>
  );
}

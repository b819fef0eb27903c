import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { openForm, submitForm } from '../../../shared/contract/forms.ts';
import type { ApiError } from '../../../shared/errors.ts';
import { call } from '../../lib/api.ts';
import { logOut } from '../../lib/log-out.ts';
import { session } from '../../lib/session.ts';
import { useStore } from '../../lib/store.ts';
import { useApi } from '../../lib/use-api.ts';
import styles from './form.module.css';
import { FormSheet, type Filling } from './FormSheet.tsx';

const codeOf = (error: Error | null): string | undefined => (error as ApiError | null)?.body?.code;

export default function FormPage(): ReactNode {
  const token = useLocation().hash.slice(1);
  const hasTeamLogin = useStore(session) !== null;
  return (
    <main className={`${styles.theme} ${styles.page}`}>
      <title>Your form</title>
      {hasTeamLogin ? (
        <Notice title="A team member is logged in here">
          <p>
            This form opens only in a browser where nobody from the clinic is logged in. Log out
            first, or open the link on the client’s own phone.
          </p>
          <button type="button" className={styles.submit} onClick={() => logOut('logout')}>
            Log out and show the form
          </button>
        </Notice>
      ) : token ? (
        <LinkedForm key={token} token={token} />
      ) : (
        <Notice title="This link is not whole">
          <p>Open it again from the message or the code.</p>
        </Notice>
      )}
    </main>
  );
}

function LinkedForm({ token }: { token: string }): ReactNode {
  const { data: form, error, refetch } = useApi(openForm, { token }, { quiet: true });
  const [wasSent, setSent] = useState(false);
  // In this tab alone: the answers survive a reload, and go when it is closed.
  const keptAs = `form ${token.slice(-8)}`;
  const isDone = wasSent || codeOf(error) === 'FORM_DONE';
  useEffect(() => (isDone ? sessionStorage.removeItem(keptAs) : undefined), [isDone, keptAs]);

  async function send({ answers, signature }: Filling): Promise<void> {
    const request = { token, answers, signature: form?.needsSignature ? signature : undefined };
    // Already done means that an earlier try arrived, though its answer did not.
    await call(submitForm, request, { quiet: true }).catch((refusal: ApiError) => {
      if (codeOf(refusal) !== 'FORM_DONE') throw refusal;
    });
    setSent(true);
  }

  if (isDone) {
    return (
      <Notice title="Thank you">
        <p>{form?.clinicName ?? 'The clinic'} has received this form. You can close this page.</p>
      </Notice>
    );
  }
  if (form) {
    return (
      <FormSheet
        {...{ form, clinicName: form.clinicName, firstName: form.firstName }}
        kept={(JSON.parse(sessionStorage.getItem(keptAs) ?? 'null') as Filling | null) ?? undefined}
        onChange={(filling) => sessionStorage.setItem(keptAs, JSON.stringify(filling))}
        onSend={send}
      />
    );
  }
  if (!error) return <p role="status">Opening your form…</p>;
  if (codeOf(error) === 'LINK_ENDED')
    return (
      <Notice title="This link no longer works">
        <p>{error.message}</p>
      </Notice>
    );
  return (
    <Notice title="The form could not be opened">
      <button type="button" className={styles.submit} onClick={() => void refetch()}>
        Try again
      </button>
    </Notice>
  );
}

const focus = (heading: HTMLElement | null): void => heading?.focus();

function Notice({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.card}>
      <h1 tabIndex={-1} ref={focus}>
        {title}
      </h1>
      {children}
    </div>
  );
}

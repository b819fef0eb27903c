import type { ReactNode } from 'react';
import type { BlankForm, Filling as Sent } from '../../../shared/contract/forms.ts';
import type { ApiError } from '../../../shared/errors.ts';
import { FormSheet, type Filling } from './FormSheet.tsx';

interface Props {
  form: BlankForm;
  /** The answers are kept under this name in this tab alone: they survive a reload, not its closing. */
  keptAs: string;
  send: (filling: Sent) => Promise<unknown>;
  onSent: () => void;
}

export function KeptSheet({ form, keptAs, send, onSent }: Props): ReactNode {
  async function handIn({ answers, signature }: Filling): Promise<void> {
    await send({ answers, signature: form.needsSignature ? signature : undefined }).catch(
      (refusal: ApiError) => {
        // Already done means that an earlier try arrived, though its answer did not.
        if (refusal.body.code !== 'FORM_DONE') throw refusal;
      },
    );
    sessionStorage.removeItem(keptAs);
    onSent();
  }

  return (
    <FormSheet
      form={form}
      kept={(JSON.parse(sessionStorage.getItem(keptAs) ?? 'null') as Filling | null) ?? undefined}
      onChange={(filling) => sessionStorage.setItem(keptAs, JSON.stringify(filling))}
      onSend={handIn}
    />
  );
}

import { Button } from 'antd';
import type { ReactNode } from 'react';
import { revokeForm, type ClientForm, type FilledForm } from '../../../shared/contract/forms.ts';
import { scoreInWords, scoreOf } from '../../../shared/form-rules.ts';
import { dotted } from '../../../shared/words.ts';
import { useAction } from '../../lib/use-action.ts';
import { useFormat } from '../ui/me.ts';
import { Row } from '../ui/Rows.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';

interface Props {
  form: ClientForm;
  /** Only for those who may read answers. */
  filled: FilledForm | undefined;
  onOpen: () => void;
  onResend: () => void;
}

export function FormRow({ form, filled, onOpen, onResend }: Props): ReactNode {
  const { id, name, status, mailed, sentAt, expiresAt, submittedAt } = form;
  const format = useFormat();
  const revoke = useAction(revokeForm);
  if (submittedAt) {
    const score = filled && scoreOf(filled);
    return (
      <Row
        name={name}
        detail={dotted(
          `Filled in ${format.dateTime(submittedAt)}`,
          score && scoreInWords(score, format),
        )}
      >
        <StatusTag tone="success">Done</StatusTag>
        {filled && <Button onClick={onOpen}>Answers</Button>}
      </Row>
    );
  }
  const isExpired = status === 'EXPIRED';
  return (
    <Row
      name={name}
      detail={dotted(
        `${mailed ? 'Mailed' : 'Link made'} ${format.date(sentAt)}`,
        `${isExpired ? 'expired' : 'expires'} ${format.date(expiresAt)}`,
      )}
    >
      <StatusTag tone={isExpired ? 'warning' : 'info'}>{isExpired ? 'Expired' : 'Sent'}</StatusTag>
      <Button onClick={onResend}>New link</Button>
      <Button loading={revoke.isPending} onClick={() => revoke.mutate({ id })}>
        Revoke
      </Button>
    </Row>
  );
}

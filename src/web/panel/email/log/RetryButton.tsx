import { Button } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { retryMails } from '../../../../shared/contract/email.ts';
import { useAction } from '../../../lib/use-action.ts';

export function RetryButton({ ids, label }: { ids: string[]; label: string }): ReactNode {
  const retry = useAction(retryMails);
  const onSuccess = (): void => void toast.success('Queued again');
  return (
    <Button loading={retry.isPending} onClick={() => retry.mutate({ ids }, { onSuccess })}>
      {label}
    </Button>
  );
}

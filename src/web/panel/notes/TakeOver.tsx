import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { takeOverNote, type Note } from '../../../shared/contract/notes.ts';
import { useAction } from '../../lib/use-action.ts';

export function TakeOver({ note: { id, authorName } }: { note: Note }): ReactNode {
  const takeOver = useAction(takeOverNote);
  const onSuccess = (): void => void toast.success('The draft is yours');
  return (
    <Alert
      type="warning"
      style={{ marginTop: 12 }}
      title={`${authorName} has left without signing this. Take it over to sign or delete it.`}
      action={
        <Button loading={takeOver.isPending} onClick={() => takeOver.mutate({ id }, { onSuccess })}>
          Take over
        </Button>
      }
    />
  );
}

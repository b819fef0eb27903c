import { ArrowLeftOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import { startNote } from '../../../shared/contract/notes.ts';
import { useAction } from '../../lib/use-action.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { NoteEditor } from './NoteEditor.tsx';
import { NoteHistory } from './NoteHistory.tsx';

const NONE = { note: '', appointment: '', new: '' };

export default function NotesTab({ client }: { client: Client }): ReactNode {
  const [address, go] = useUrlState(NONE);
  const show = (note = '', replace = false): void => go({ ...NONE, note }, { replace });
  const isStarting = address.appointment || address.new || address.note === 'new';
  if (!isStarting && !address.note)
    return <NoteHistory clientId={client.id} onOpen={show} onNew={() => go({ new: '1' })} />;

  return (
    <>
      <Button
        type="link"
        icon={<ArrowLeftOutlined aria-hidden />}
        style={{ padding: 0, marginBottom: 4 }}
        onClick={() => show()}
      >
        All notes
      </Button>
      {isStarting ? (
        <Starting
          clientId={client.id}
          appointmentId={address.appointment || undefined}
          onStarted={(id) => show(id, true)}
        />
      ) : (
        <NoteEditor
          clientId={client.id}
          noteId={address.note}
          onReplaced={(id) => show(id, true)}
        />
      )}
    </>
  );
}

interface StartingProps {
  clientId: string;
  appointmentId: string | undefined;
  onStarted: (noteId: string) => void;
}

function Starting({ clientId, appointmentId, onStarted }: StartingProps): ReactNode {
  const { mutate, error } = useAction(startNote, { quiet: true });
  const start = (): void =>
    mutate({ id: clientId, appointmentId }, { onSuccess: ({ id }) => onStarted(id) });
  const startNow = useEffectEvent(start);
  useEffect(() => startNow(), [clientId, appointmentId]);
  return <Loaded query={{ data: undefined, error, refetch: start }}>{() => null}</Loaded>;
}

import { EditOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { ClientPicker } from '../../ui/ClientPicker.tsx';

export function NewConversation({ onChosen }: { onChosen: (clientId: string) => void }): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  if (!isChoosing)
    return (
      <Button type="primary" icon={<EditOutlined aria-hidden />} onClick={() => setChoosing(true)}>
        Write to a client
      </Button>
    );
  return (
    <>
      <ClientPicker
        autoFocus
        aria-label="Client to write to"
        style={{ width: 280 }}
        onChange={(client) => {
          setChoosing(false);
          if (client) onChosen(client.id);
        }}
      />
      <Button onClick={() => setChoosing(false)}>Cancel</Button>
    </>
  );
}

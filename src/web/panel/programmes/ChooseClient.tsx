import { Modal } from 'antd';
import type { ReactNode } from 'react';
import { ClientPicker } from '../ui/ClientPicker.tsx';
import { focusFirstField } from '../ui/focus-first-field.ts';
import { useReturnFocus } from '../ui/use-return-focus.ts';

interface Props {
  onChosen: (clientId: string) => void;
  onClose: () => void;
}

export function ChooseClient({ onChosen, onClose }: Props): ReactNode {
  useReturnFocus();
  return (
    <Modal open title="Who is the programme for?" footer={null} onCancel={onClose}>
      <div ref={focusFirstField}>
        <ClientPicker aria-label="Client" onChange={(client) => client && onChosen(client.id)} />
      </div>
    </Modal>
  );
}

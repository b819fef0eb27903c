import { Modal } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from '../../lib/store.ts';
import { confirmation, type Confirmation } from '../ui/confirm.ts';

export function ConfirmDialog(): ReactNode {
  const request = useStore(confirmation);
  const [isRunning, setRunning] = useState(false);
  // A question that one login left open is not put to the next.
  useEffect(() => () => confirmation.set(null), []);
  if (!request) return null;

  async function run({ action }: Confirmation): Promise<void> {
    setRunning(true);
    try {
      await action();
      confirmation.set(null);
    } catch (error) {
      console.error(error);
    } finally {
      setRunning(false);
    }
  }

  return (
    <Modal
      open
      width={440}
      zIndex={2000}
      closable={false}
      title={request.title ?? 'Are you sure?'}
      okText={request.confirmLabel ?? 'Confirm'}
      cancelText={request.cancelLabel ?? 'Cancel'}
      okButtonProps={{ danger: request.danger }}
      confirmLoading={isRunning}
      onOk={() => void run(request)}
      onCancel={() => {
        confirmation.set(null);
        request.onCancel?.();
      }}
    >
      {request.text ?? "You can't undo this action."}
    </Modal>
  );
}

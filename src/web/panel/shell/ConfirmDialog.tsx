import { Modal } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from '../../lib/store.ts';
import { confirmation, type Confirmation } from '../ui/confirm.ts';

export function ConfirmDialog(): ReactNode {
  const request = useStore(confirmation);
  const [running, setRunning] = useState<Confirmation>();
  // A question that one login left open is not put to the next.
  useEffect(() => () => confirmation.set(null), []);
  if (!request) return null;

  async function run(confirmed: Confirmation): Promise<void> {
    setRunning(confirmed);
    try {
      await confirmed.action();
      // It may have been cancelled meanwhile, and another question put.
      if (confirmation.get() === confirmed) confirmation.set(null);
    } catch (error) {
      console.error(error);
    } finally {
      setRunning(undefined);
    }
  }

  return (
    <Modal
      open
      width={440}
      zIndex={2000}
      closable={false}
      title={request.title}
      okText={request.confirmLabel}
      cancelText={request.cancelLabel}
      okButtonProps={{ danger: request.danger }}
      confirmLoading={running === request}
      onOk={() => void run(request)}
      onCancel={() => {
        confirmation.set(null);
        request.onCancel?.();
      }}
    >
      {request.text}
    </Modal>
  );
}

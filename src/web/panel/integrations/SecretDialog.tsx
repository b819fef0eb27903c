import { Button, Modal, Typography } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  secret: string;
  onClose: () => void;
}

/** Only its button closes it, because a stray click would lose the secret. */
export function SecretDialog({ title, secret, onClose }: Props): ReactNode {
  return (
    <Modal
      open
      title={title}
      closable={false}
      footer={
        <Button type="primary" onClick={onClose}>
          I have copied it
        </Button>
      }
    >
      <p>Copy it now, and keep it like a password. It is not shown again.</p>
      <Typography.Paragraph copyable={{ text: secret }}>
        <samp style={{ overflowWrap: 'anywhere' }}>{secret}</samp>
      </Typography.Paragraph>
    </Modal>
  );
}

import { Button, Modal } from 'antd';
import type { ReactNode } from 'react';
import styles from '../account.module.css';

interface Props {
  email: string;
  codes: string[];
  onClose: () => void;
}

/** They are shown this once, so only the button closes the dialog. */
export function RecoveryCodes({ email, codes, onClose }: Props): ReactNode {
  const file = `Kinehub recovery codes for ${email} at ${location.origin}\n\n${codes.join('\n')}\n`;
  return (
    <Modal
      open
      title="Keep your recovery codes"
      closable={false}
      footer={
        <>
          <Button
            href={`data:text/plain;charset=utf-8,${encodeURIComponent(file)}`}
            download="kinehub-recovery-codes.txt"
          >
            Download
          </Button>
          <Button type="primary" onClick={onClose}>
            I have kept them
          </Button>
        </>
      }
    >
      <p>
        If you lose your phone, each of these lets you in once. Keep them somewhere safe, away from
        the phone. They will not be shown again.
      </p>
      <ul className={styles.codes}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
    </Modal>
  );
}

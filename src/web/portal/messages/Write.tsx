import { useState, type ReactNode } from 'react';
import { MESSAGE_LIMITS } from '../../../shared/message-limits.ts';
import { phoneHref } from '../../lib/phone-href.ts';
import { useChange } from '../api/hooks.ts';
import { useClinic, useVisitor } from '../ui/context.ts';
import { Field, Form } from '../ui/Form.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Attach } from './Attach.tsx';
import styles from './messages.module.css';

export function Write(): ReactNode {
  const { me, client } = useVisitor();
  const { phone } = useClinic();
  // Signing out empties this storage.
  const keptAs = `message ${me.id} ${client.id}`;
  const [text, setText] = useState(() => sessionStorage.getItem(keptAs) ?? '');
  const [file, setFile] = useState<File>();
  const [progress, setProgress] = useState(0);
  const write = useChange('POST portal/messages');
  const upload = useChange('POST portal/messages/file', { onProgress: setProgress });
  const change = file ? upload : write;

  function type(typed: string): void {
    setText(typed);
    sessionStorage.setItem(keptAs, typed);
  }
  function clear(): void {
    type('');
    setFile(undefined);
  }
  // The form shows a refusal. The draft goes even if the client has left this page by then.
  const send = (): void =>
    void change.mutateAsync({ clientId: client.id, text, file }).then(clear, () => undefined);

  return (
    <Form
      change={change}
      submitLabel={upload.isPending ? `Sending… ${Math.round(progress * 100)}%` : 'Send'}
      onSubmit={send}
    >
      <p className={styles.emergency}>
        <strong>Not for emergencies.</strong> We read messages only during opening hours. In an
        emergency, call your emergency number.
        {phone && (
          <>
            {' '}
            To reach us sooner, call <a href={phoneHref(phone)}>{phone}</a>.
          </>
        )}
      </p>
      <Field
        name="text"
        label="Your message"
        rows={3}
        dir="auto"
        required={!file}
        readOnly={change.isPending}
        value={text}
        onChange={({ target }) => type(target.value)}
      />
      {text.length > MESSAGE_LIMITS.characters && (
        <Notice tone="warning">This is too long for one message. Send it in parts.</Notice>
      )}
      <Attach file={file} onChange={setFile} />
    </Form>
  );
}

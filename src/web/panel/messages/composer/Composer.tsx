import { SendOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Input, type GetRef } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { MESSAGE_LIMITS } from '../../../../shared/message-limits.ts';
import type { Named } from '../../../../shared/names.ts';
import type { CallOptions } from '../../../lib/api.ts';
import { LARGEST_FILE } from '../../../lib/threads.ts';
import { useFormat } from '../../ui/me.ts';
import { WithKept, type Keeping } from '../../unsent/WithKept.tsx';
import { Attach } from './Attach.tsx';
import styles from './composer.module.css';
import { SavedReplies } from './SavedReplies.tsx';
import { draftOf, useDraft, type Draft } from './use-draft.ts';

interface Props {
  id: string;
  /** For the fields of a saved reply. */
  client?: Named;
  replyTo?: string | null;
  canSend?: (to: string | undefined) => boolean;
  /** Says who will read it. */
  recipient: (to: string | undefined, choose: (to: string) => void) => ReactNode;
  send: (draft: Draft, options: CallOptions) => Promise<unknown>;
}

export function Composer(props: Props): ReactNode {
  return (
    <div className={styles.composer}>
      <WithKept<Draft> documentId={draftOf(props.id)}>
        {(keeping) => <Writer {...props} keeping={keeping} />}
      </WithKept>
    </div>
  );
}

function Writer({ keeping, canSend, ...props }: Props & { keeping: Keeping<Draft> }): ReactNode {
  const format = useFormat();
  const box = useRef<GetRef<typeof Input.TextArea>>(null);
  const [{ text, file, to = props.replyTo ?? undefined }, update] = useDraft(props.id, keeping);
  const edit = (changes: { text?: string; file?: File; to?: string }): void =>
    update((now) => ({ ...now, to, ...changes }));
  const [progress, setProgress] = useState(0);
  const sending = useMutation({
    async mutationFn() {
      await props.send({ text, to }, { file, quiet: true, onProgress: setProgress });
      // What was typed meanwhile is the start of the next message.
      update((now) => {
        const rest = now.text.startsWith(text) ? now.text.slice(text.length) : now.text;
        return rest.trim() ? { text: rest.trimStart(), to: now.to } : { text: '' };
      });
    },
  });

  const { characters, fileBytes } = MESSAGE_LIMITS;
  const excess =
    (text.length > characters && `A message holds ${format.number(characters)} characters.`) ||
    (file && file.size > fileBytes && `The file is larger than ${LARGEST_FILE}.`);
  const isReady = Boolean(text.trim() || file) && !excess && (canSend?.(to) ?? true);
  const send = (): void => void (isReady && !sending.isPending && sending.mutate());

  return (
    <>
      {props.recipient(to, (chosen) => edit({ to: chosen }))}
      <Input.TextArea
        ref={box}
        aria-label="Your message"
        placeholder="Write a message. Ctrl/⌘-Enter sends it."
        dir="auto"
        autoSize={{ minRows: 2, maxRows: 8 }}
        value={text}
        onChange={({ target }) => edit({ text: target.value })}
        onPressEnter={(event) => (event.ctrlKey || event.metaKey) && send()}
        onPaste={({ clipboardData: { files, types } }) =>
          files[0] && !types.includes('text/plain') && edit({ file: files[0] })
        }
      />
      {(excess || sending.error) && <Alert type="error" title={excess || sending.error?.message} />}
      <div className={styles.buttons}>
        <SavedReplies
          client={props.client}
          onInsert={(saved) => {
            edit({ text: text.trim() ? `${text.trimEnd()}\n\n${saved}` : saved });
            box.current?.focus();
          }}
        />
        <Attach file={file} onChange={(chosen) => edit({ file: chosen })} />
        <Button
          type="primary"
          className={styles.send}
          icon={<SendOutlined aria-hidden />}
          disabled={!isReady || sending.isPending}
          onClick={send}
        >
          {sending.isPending && file ? `Sending… ${Math.round(progress * 100)}%` : 'Send'}
        </Button>
      </div>
    </>
  );
}

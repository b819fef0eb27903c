import { Alert, Flex, Form, Input } from 'antd';
import { useEffect, useId, useState, type ReactNode } from 'react';
import { readMergeValues, type Letter } from '../../../shared/contract/letters.ts';
import { fieldsIn, fillFields } from '../../../shared/merge-fields.ts';
import { useStore } from '../../lib/store.ts';
import { useApi } from '../../lib/use-api.ts';
import { Section } from '../ui/Section.tsx';
import type { Keeping } from '../unsent/WithKept.tsx';
import { DraftActions } from './DraftActions.tsx';
import { DraftNotices } from './DraftNotices.tsx';
import { LetterDraft, type Typed } from './letter-draft.ts';
import styles from './letters.module.css';
import { LetterText } from './LetterText.tsx';

export function LetterEditor({
  letter,
  onClose,
  ...keeping
}: Keeping<Typed> & {
  letter: Letter;
  onClose: () => void;
}): ReactNode {
  const [draft] = useState(() => new LetterDraft(letter, keeping));
  const { texts, status } = useStore(draft.state);
  useEffect(() => draft.open(), [draft]);
  useEffect(() => draft.follow(letter), [draft, letter]);
  const [refused, setRefused] = useState<{ message: string; texts: object }>();
  const values = useApi(readMergeValues, { id: letter.id }).data?.values;
  const gaps = values ? fieldsIn(fillFields(Object.values(texts).join('\n'), values)) : [];
  const id = useId();

  const saving = { SAVED: 'Saved', SAVING: 'Saving…' }[status as string] ?? 'Not saved yet';
  const onRefused = (message: string): void => setRefused({ message, texts });
  return (
    <Section
      title="Draft letter"
      description={saving}
      actions={<DraftActions {...{ letter, draft, onRefused, onClose }} />}
    >
      <Flex vertical gap={12}>
        <DraftNotices draft={draft} letter={letter} />
        {refused?.texts === texts && <Alert type="error" showIcon title={refused.message} />}
        <Form layout="vertical" component="div">
          <Form.Item label="To" htmlFor={`${id}to`} className={styles.addressee}>
            <Input.TextArea
              id={`${id}to`}
              placeholder="Name and address"
              autoSize={{ minRows: 2 }}
              value={texts.addressee}
              onChange={({ target }) => draft.type({ addressee: target.value })}
            />
          </Form.Item>
          <Form.Item label="Subject" htmlFor={`${id}subject`}>
            <Input
              id={`${id}subject`}
              value={texts.subject}
              onChange={({ target }) => draft.type({ subject: target.value })}
            />
          </Form.Item>
          <Form.Item label="Letter" htmlFor={`${id}body`} style={{ marginBottom: 0 }}>
            <LetterText
              id={`${id}body`}
              value={texts.body}
              onChange={(body) => draft.type({ body })}
              insertLabel="Insert from the record"
              textFor={(field) => values?.[field]}
            />
          </Form.Item>
        </Form>
        {gaps.length > 0 && (
          <Alert
            type="info"
            showIcon
            title={`Still to fill in or remove: ${gaps.map((gap) => `{{${gap}}}`).join(', ')}`}
          />
        )}
      </Flex>
    </Section>
  );
}

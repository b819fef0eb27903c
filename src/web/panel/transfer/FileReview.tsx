import { Alert, Button, Progress } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { RecordOptions } from '../../../shared/contract/import-options.ts';
import type { ImportKind } from '../../../shared/import-kinds.ts';
import { useAction } from '../../lib/use-action.ts';
import { Section } from '../ui/Section.tsx';
import { useUnsavedChanges } from '../ui/unsaved-changes.ts';
import { ColumnMatching } from './ColumnMatching.tsx';
import { DateOrderQuestion } from './DateOrderQuestion.tsx';
import { ImportBar } from './ImportBar.tsx';
import { endpointsOf } from './kinds.ts';
import { NameMatching } from './NameMatching.tsx';
import { PreviewOutcome } from './PreviewOutcome.tsx';
import { ReadingOptions } from './ReadingOptions.tsx';
import { RecordQuestions } from './RecordQuestions.tsx';
import styles from './transfer.module.css';
import { asRequest, isOfRecords, usePreview } from './use-preview.ts';

const NOT_THE_FILES_FAULT = ['NO_ANSWER', 'SERVER_ERROR', 'TOO_FAST', 'UNKNOWN'];

interface Props {
  kind: ImportKind;
  file: File;
  onDiscard: () => void;
}

export function FileReview({ kind, file, onDiscard }: Props): ReactNode {
  const navigate = useNavigate();
  const [options, setOptions] = useState<RecordOptions>({});
  const [sent, setSent] = useState(0);
  const {
    data: preview,
    error,
    isFetching,
    refetch,
  } = usePreview({ kind, file }, options, setSent);
  const start = useAction(endpointsOf(kind).start, { onProgress: setSent });
  const isMatchedByHand = Boolean(options.mapping ?? options.practitioners ?? options.services);
  useUnsavedChanges(() => isMatchedByHand && (start.isIdle || start.isError));

  const change = (changes: RecordOptions): void => setOptions({ ...options, ...changes });
  const startImport = (): void =>
    start.mutate(
      { ...asRequest(options), file, background: true },
      { onSuccess: ({ id }) => void navigate(`/clients/import/${id}`) },
    );
  const retry = <Button onClick={() => void refetch()}>Try again</Button>;

  return (
    <div className={styles.review}>
      <Section title={file.name} actions={<Button onClick={onDiscard}>Choose another file</Button>}>
        {error && (
          <Alert
            className={styles.notice}
            type="error"
            showIcon
            title={error.message}
            action={NOT_THE_FILES_FAULT.includes(error.body.code) && retry}
          />
        )}
        {preview || error ? (
          kind !== 'attachments' && (
            <ReadingOptions preview={preview} options={options} onChange={change} />
          )
        ) : (
          <div role="status">
            {sent < 1 ? 'Sending the file…' : 'Reading the file…'}
            <Progress aria-label="Sent" percent={sent * 100} status="active" showInfo={false} />
          </div>
        )}
      </Section>
      {preview && (
        <>
          {preview.ambiguousDate && (
            <DateOrderQuestion
              {...preview.ambiguousDate}
              value={options.dateOrder}
              onChange={(dateOrder) => change({ dateOrder })}
            />
          )}
          {isOfRecords(preview) && (
            <RecordQuestions {...{ kind, preview, options }} onChange={change} />
          )}
          {preview.columns.length > 0 && (
            <ColumnMatching
              kind={kind}
              columns={preview.columns}
              mapping={options.mapping}
              onChange={(mapping) => change({ mapping })}
            />
          )}
          {isOfRecords(preview) && (
            <NameMatching {...{ kind, preview, options }} onChange={change} />
          )}
          {preview.outcome && <PreviewOutcome preview={preview} outcome={preview.outcome} />}
          <ImportBar
            kind={kind}
            awaitsReminders={kind === 'appointments' && options.reminders === undefined}
            preview={preview}
            isChecking={isFetching}
            isStarting={start.isPending}
            onImport={startImport}
          />
        </>
      )}
    </div>
  );
}

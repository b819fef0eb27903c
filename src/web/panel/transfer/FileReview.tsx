import { Alert, Button, Progress } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { importClients, type ReadOptions } from '../../../shared/contract/transfer.ts';
import { useAction } from '../../lib/use-action.ts';
import { Section } from '../ui/Section.tsx';
import { useUnsavedChanges } from '../ui/unsaved-changes.ts';
import { ColumnMatching } from './ColumnMatching.tsx';
import { DateOrderQuestion } from './DateOrderQuestion.tsx';
import { ImportBar } from './ImportBar.tsx';
import { PreviewOutcome } from './PreviewOutcome.tsx';
import { ReadingOptions } from './ReadingOptions.tsx';
import styles from './transfer.module.css';
import { asRequest, usePreview } from './use-preview.ts';

const NOT_THE_FILES_FAULT = ['NO_ANSWER', 'SERVER_ERROR', 'TOO_FAST', 'UNKNOWN'];

export function FileReview({ file, onDiscard }: { file: File; onDiscard: () => void }): ReactNode {
  const navigate = useNavigate();
  const [options, setOptions] = useState<ReadOptions>({});
  const [sent, setSent] = useState(0);
  const { data: preview, error, isFetching, refetch } = usePreview(file, options, setSent);
  const start = useAction(importClients, { onProgress: setSent });
  useUnsavedChanges(() => options.mapping !== undefined && (start.isIdle || start.isError));

  const change = (changes: ReadOptions): void => setOptions({ ...options, ...changes });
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
          <ReadingOptions preview={preview} options={options} onChange={change} />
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
          <ColumnMatching
            columns={preview.columns}
            mapping={options.mapping}
            onChange={(mapping) => change({ mapping })}
          />
          {preview.outcome && <PreviewOutcome sample={preview.sample} outcome={preview.outcome} />}
          <ImportBar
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

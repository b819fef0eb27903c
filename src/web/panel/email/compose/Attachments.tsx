import { Alert, Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  MAIL_LIMITS,
  uploadAttachment,
  type MailUpload,
} from '../../../../shared/contract/email.ts';
import { act } from '../../../lib/use-action.ts';
import { DropZone } from '../../ui/DropZone.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';

interface Props {
  value?: MailUpload[];
  onChange?: (uploads: MailUpload[]) => void;
  isBusy: boolean;
  onBusy: (isBusy: boolean) => void;
}

const { attachments: MOST, megabytes } = MAIL_LIMITS;
const LIMIT = `Up to ${MOST} files, ${megabytes} MB together.`;

export function Attachments({ value: uploads = [], onChange, isBusy, onBusy }: Props): ReactNode {
  const [problem, setProblem] = useState<string>();

  async function add(files: File[]): Promise<void> {
    if (isBusy) return;
    const sizes = [...uploads.map(({ bytes }) => bytes), ...files.map(({ size }) => size)];
    const fits =
      sizes.length <= MOST && sizes.reduce((sum, size) => sum + size) <= megabytes * 2 ** 20;
    setProblem(fits ? undefined : `That is too much for one mail. ${LIMIT}`);
    if (!fits) return;
    onBusy(true);
    const all = [...uploads];
    try {
      for (const file of files) all.push(await act(uploadAttachment, {}, { file, quiet: true }));
    } catch (error) {
      setProblem((error as Error).message);
    }
    onChange?.(all);
    onBusy(false);
  }
  return (
    <Flex vertical gap={8}>
      {uploads.length > 0 && (
        <Rows>
          {uploads.map((each) => (
            <Row key={each.id} name={each.fileName} detail={`${Math.ceil(each.bytes / 1e3)} kB`}>
              <Button
                aria-label={`Remove ${each.fileName}`}
                disabled={isBusy}
                onClick={() => onChange?.(uploads.filter((other) => other !== each))}
              >
                Remove
              </Button>
            </Row>
          ))}
        </Rows>
      )}
      {problem && <Alert type="error" showIcon title={problem} />}
      <DropZone
        compact
        multiple
        title={isBusy ? 'Uploading…' : 'Attach files'}
        onChoose={(files) => void add(files)}
      >
        {LIMIT}
      </DropZone>
    </Flex>
  );
}

import {
  DeleteOutlined,
  DownloadOutlined,
  EditOutlined,
  FileImageOutlined,
  FileOutlined,
  FilePdfOutlined,
} from '@ant-design/icons';
import { Button, Flex, type TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import { updateFile, type ClientFile } from '../../../shared/contract/files.ts';
import { dotted } from '../../../shared/words.ts';
import { fileSize } from '../../lib/file-size.ts';
import { act } from '../../lib/use-action.ts';
import { useFormat } from '../ui/me.ts';
import { RowButton } from '../ui/RowButton.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';

type Action = (file: ClientFile) => void;

function iconOf({ mediaType }: ClientFile): ReactNode {
  if (mediaType.startsWith('image/')) return <FileImageOutlined aria-hidden />;
  return mediaType === 'application/pdf' ? (
    <FilePdfOutlined aria-hidden />
  ) : (
    <FileOutlined aria-hidden />
  );
}

function toggleRemoved({ id, removed }: ClientFile): void {
  const offerUndo = (): void =>
    toastWithUndo(removed ? 'File restored' : 'File removed', () =>
      act(updateFile, { id, removed }),
    );
  // A refusal has its own toast.
  act(updateFile, { id, removed: !removed }).then(offerUndo, () => undefined);
}

export function useFileColumns(
  actions: Record<'open' | 'download' | 'edit', Action>,
): TableColumnsType<ClientFile> {
  const format = useFormat();
  const iconButton = (
    label: string,
    icon: ReactNode,
    file: ClientFile,
    action: Action,
  ): ReactNode => (
    <Button
      type="text"
      icon={icon}
      title={label}
      aria-label={`${label} ${file.name}`}
      onClick={() => action(file)}
    />
  );

  return [
    {
      title: 'File',
      render: (_, file) => (
        <div style={{ overflowWrap: 'anywhere' }}>
          <RowButton onClick={() => actions.open(file)}>
            {iconOf(file)} {file.name}
          </RowButton>
          <div className="muted">{dotted(fileSize(file.bytes, format), file.description)}</div>
        </div>
      ),
    },
    {
      title: 'Seen by',
      responsive: ['sm'],
      render: (_, { clinical }) =>
        clinical ? (
          <StatusTag tone="primary">Practitioners</StatusTag>
        ) : (
          <StatusTag>Staff too</StatusTag>
        ),
    },
    {
      title: 'Added',
      responsive: ['md'],
      render: (_, { createdAt, uploaderName }) => dotted(format.date(createdAt), uploaderName),
    },
    {
      title: 'Actions',
      align: 'right',
      render: (_, file) => (
        <Flex justify="flex-end">
          {iconButton('Download', <DownloadOutlined />, file, actions.download)}
          {file.removed ? (
            <Button onClick={() => toggleRemoved(file)}>Restore</Button>
          ) : (
            <>
              {iconButton('Edit', <EditOutlined />, file, actions.edit)}
              {iconButton('Remove', <DeleteOutlined />, file, toggleRemoved)}
            </>
          )}
        </Flex>
      ),
    },
  ];
}

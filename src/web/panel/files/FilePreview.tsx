import { Modal } from 'antd';
import type { ReactNode } from 'react';
import type { ClientFile } from '../../../shared/contract/files.ts';
import { useReturnFocus } from '../ui/use-return-focus.ts';

export const canPreview = ({ mediaType }: ClientFile): boolean =>
  // Many phones cannot show a PDF inside a page, and would leave the frame empty.
  mediaType === 'application/pdf'
    ? navigator.pdfViewerEnabled
    : /^image\/(png|jpeg|webp|gif|avif)$/.test(mediaType);

interface Props {
  file: ClientFile;
  url: string;
  actions: ReactNode;
  onClose: () => void;
}

export function FilePreview({ file, url, actions, onClose }: Props): ReactNode {
  useReturnFocus();
  const frame = { display: 'block', width: '100%', height: '68vh', border: 0 };
  return (
    <Modal open centered width={960} title={file.name} footer={actions} onCancel={onClose}>
      {file.mediaType === 'application/pdf' ? (
        <iframe src={url} title={file.name} style={frame} />
      ) : (
        <img
          src={url}
          alt={file.description ?? file.name}
          style={{ ...frame, objectFit: 'scale-down' }}
        />
      )}
    </Modal>
  );
}

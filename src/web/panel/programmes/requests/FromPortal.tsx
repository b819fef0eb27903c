import { PlayCircleOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, Modal, Skeleton } from 'antd';
import { useState, type ReactNode } from 'react';
import { openRequestVideo } from '../../../../shared/contract/portal-programmes.ts';
import type { ProgrammeRequest } from '../../../../shared/contract/programme-requests.ts';
import { useApi } from '../../../lib/use-api.ts';
import { VideoPlayer } from '../../library/VideoPlayer.tsx';
import { useCan } from '../../ui/me.ts';
import { StatusTag } from '../../ui/StatusTag.tsx';

/** Marks a request as the client's own, and lets a practitioner watch its video. */
export function FromPortal({ request }: { request: ProgrammeRequest }): ReactNode {
  const mayWatch = useCan('clinical.read');
  const [isOpen, setOpen] = useState(false);
  return (
    <Flex gap={8} align="center" wrap style={{ marginTop: 4 }}>
      <StatusTag tone="neutral">Sent by the client</StatusTag>
      {request.hasVideo && !mayWatch && (
        <span className="muted">With a video, for practitioners</span>
      )}
      {request.hasVideo && mayWatch && (
        <Button
          size="small"
          icon={<PlayCircleOutlined aria-hidden />}
          onClick={() => setOpen(true)}
        >
          Watch the video
        </Button>
      )}
      {isOpen && (
        <Modal open title="The client’s video" footer={null} onCancel={() => setOpen(false)}>
          <ClientVideo id={request.id} />
        </Modal>
      )}
    </Flex>
  );
}

function ClientVideo({ id }: { id: string }): ReactNode {
  const { data, error } = useApi(openRequestVideo, { id });
  if (!data) return error ? <Alert type="error" title={error.message} /> : <Skeleton active />;
  if (data.video) return <VideoPlayer video={data.video} label="The client’s video" />;
  if (!data.failure) return <Alert type="info" title="The video is being prepared." />;
  return (
    <Alert
      type="warning"
      title="The video could not be used. The portal asks the client for another."
      description={data.failure}
    />
  );
}

import { SwapOutlined, VideoCameraOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, Modal } from 'antd';
import { useCallback, useState, type ReactNode } from 'react';
import { minutesAndSeconds } from '../../../shared/words.ts';
import { StatusTag } from '../ui/StatusTag.tsx';
import { confirm } from '../ui/confirm.ts';
import { FilePreview } from './FilePreview.tsx';
import styles from './media.module.css';
import { LONGEST_RECORDING_SECONDS, useRecorder } from './use-recorder.ts';

interface Props {
  onRecorded: (clip: File) => void;
}

export function RecordButton({ onRecorded }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [clip, setClip] = useState<File>();

  function close(): void {
    setOpen(false);
    setClip(undefined);
  }
  const discard = (): void =>
    confirm({ title: 'Discard this clip?', confirmLabel: 'Discard', danger: true, action: close });

  return (
    <>
      <Button icon={<VideoCameraOutlined aria-hidden />} onClick={() => setOpen(true)}>
        Record
      </Button>
      {isOpen && (
        <Modal
          open
          title="Record a clip"
          width={720}
          footer={null}
          mask={{ closable: false }}
          onCancel={clip ? discard : close}
        >
          {clip ? (
            <div className={styles.media}>
              <FilePreview file={clip} />
              <Flex gap={8} justify="flex-end">
                <Button onClick={() => setClip(undefined)}>Record again</Button>
                <Button
                  type="primary"
                  autoFocus
                  onClick={() => {
                    close();
                    onRecorded(clip);
                  }}
                >
                  Use this clip
                </Button>
              </Flex>
            </div>
          ) : (
            <Camera onRecorded={setClip} />
          )}
        </Modal>
      )}
    </>
  );
}

function Camera({ onRecorded }: Props): ReactNode {
  const [facing, setFacing] = useState('environment');
  const { camera, problem, seconds, start, stop } = useRecorder(facing, onRecorded);
  const show = useCallback(
    (video: HTMLVideoElement | null) => void (video && (video.srcObject = camera ?? null)),
    [camera],
  );
  if (problem) return <Alert type="error" showIcon title={problem} />;

  const isRecording = seconds !== undefined;
  // Only a device with a front and a back camera says which way one faces.
  const canTurn = Boolean(camera?.getVideoTracks()[0]?.getSettings().facingMode);
  return (
    <div className={styles.media}>
      <video
        ref={show}
        className={styles.player}
        aria-label="What the camera sees"
        autoPlay
        muted
        playsInline
      />
      <Flex gap={8} justify="flex-end" align="center" wrap>
        {isRecording ? (
          <StatusTag tone="danger">Recording {minutesAndSeconds(seconds)}</StatusTag>
        ) : (
          <span className="muted">Up to {LONGEST_RECORDING_SECONDS / 60} minutes</span>
        )}
        {canTurn && !isRecording && (
          <Button
            icon={<SwapOutlined aria-hidden />}
            onClick={() => setFacing(facing === 'user' ? 'environment' : 'user')}
          >
            Other camera
          </Button>
        )}
        <Button type="primary" disabled={!camera} onClick={isRecording ? stop : start}>
          {isRecording ? 'Stop' : 'Start recording'}
        </Button>
      </Flex>
    </div>
  );
}

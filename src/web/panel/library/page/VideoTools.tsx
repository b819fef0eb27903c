import { UploadOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import type { ReactNode, RefObject } from 'react';
import type { OpenedExercise } from '../../../../shared/contract/exercises.ts';
import { removeVideo } from '../../../../shared/contract/videos.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { minutesAndSeconds } from '../../../../shared/words.ts';
import { useStore } from '../../../lib/store.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { confirm } from '../../ui/confirm.ts';
import { DropZone } from '../../ui/DropZone.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { FileButton } from '../FileButton.tsx';
import { RecordButton } from '../RecordButton.tsx';
import { cancelTransfer, transfers } from '../uploads/transfers.ts';
import { uploadTo, VIDEO_FILES } from '../uploads/upload-videos.ts';
import { CaptionsRow, PosterRow } from './PosterAndCaptions.tsx';

const HELD =
  'A programme relies on this video, so it stays. For a new one, make a copy of the exercise.';

interface Props {
  exercise: OpenedExercise;
  player: RefObject<HTMLVideoElement | null>;
}

export function VideoTools({ exercise, player }: Props): ReactNode {
  const { id, video, incomingVideo, videoIsHeld } = exercise;
  const isSending = useStore(transfers).some(({ exerciseId }) => exerciseId === id);
  const dismiss = useAction(removeVideo);
  const canTakeOne = !videoIsHeld && !isSending && incomingVideo?.status !== 'PROCESSING';

  function upload(file: File | undefined): void {
    // A refusal has had its toast from the API client.
    const send = (): void => void (file && uploadTo(id, file).catch(() => undefined));
    if (!video) return send();
    const text = 'The present video is deleted once the new one is ready.';
    confirm({ title: 'Replace the video?', text, confirmLabel: 'Replace', action: send });
  }

  const remove = (videoId: string): void =>
    confirm({
      title: 'Remove the video?',
      confirmLabel: 'Remove',
      danger: true,
      action: () => act(removeVideo, { id: videoId }),
    });

  const actions = (
    <Flex gap={8} wrap>
      {isSending && (
        <Button onClick={() => void cancelTransfer(id).catch(() => undefined)}>
          Cancel upload
        </Button>
      )}
      {!isSending && incomingVideo && (
        <Button onClick={() => dismiss.mutate({ id: incomingVideo.id })}>
          {incomingVideo.failure ? 'Dismiss' : 'Cancel upload'}
        </Button>
      )}
      {canTakeOne && <RecordButton onRecorded={upload} />}
    </Flex>
  );

  return (
    <Section title="Video" description={videoIsHeld && HELD} actions={actions}>
      {video && (
        <Rows>
          <Row
            name="File"
            detail={`${minutesAndSeconds(video.seconds)} · ${video.width} × ${video.height} · ${Math.ceil(video.bytes / 2 ** 20)} MB`}
          >
            {canTakeOne && (
              <FileButton
                accept={VIDEO_FILES}
                icon={<UploadOutlined aria-hidden />}
                onChoose={([file]) => upload(file)}
              >
                Replace
              </FileButton>
            )}
            {!videoIsHeld && <Button onClick={() => remove(video.id)}>Remove video</Button>}
          </Row>
          <PosterRow video={video} player={player} />
          <CaptionsRow video={video} />
        </Rows>
      )}
      {!video && canTakeOne && (
        <DropZone
          compact
          accept={VIDEO_FILES}
          title="Choose a video, or drop it here"
          onChoose={([file]) => upload(file)}
        >
          {incomingVideo?.status === 'UPLOADING'
            ? 'Choose the same file, and its upload goes on from where it stopped.'
            : `Up to ${LIMITS.videoBytes / 2 ** 30} GB.${exercise.movement ? ' It takes the place of the figure.' : ''}`}
        </DropZone>
      )}
    </Section>
  );
}

import { CloseOutlined, PictureOutlined, UploadOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { PICTURES_PER_EXERCISE } from '../../../shared/contract/exercises.ts';
import { Row, Rows } from '../ui/Rows.tsx';
import { FileButton } from './FileButton.tsx';
import { RecordButton } from './RecordButton.tsx';
import { isSendable, VIDEO_FILES } from './uploads/upload-videos.ts';
import { PHOTO_FILES } from './words.ts';

export interface ChosenMedia {
  video?: File;
  photos: File[];
}

interface Props {
  value?: ChosenMedia;
  onChange?: (media: ChosenMedia) => void;
}

/** The files of an exercise that is not saved yet. */
export function MediaInput({ value = { photos: [] }, onChange }: Props): ReactNode {
  const { video, photos } = value;
  const setVideo = (file: File): void =>
    void (isSendable(file) && onChange?.({ photos, video: file }));

  function addPhotos(files: File[]): void {
    const all = [...photos, ...files];
    if (all.length > PICTURES_PER_EXERCISE) {
      toast.error(`An exercise can have ${PICTURES_PER_EXERCISE} photos.`);
    }
    onChange?.({ video, photos: all.slice(0, PICTURES_PER_EXERCISE) });
  }

  const remove = (file: File): void =>
    onChange?.({
      video: file === video ? undefined : video,
      photos: photos.filter((photo) => photo !== file),
    });

  return (
    <Flex vertical gap={8}>
      <Flex gap={8} wrap>
        <FileButton
          accept={VIDEO_FILES}
          icon={<UploadOutlined aria-hidden />}
          onChoose={([file]) => setVideo(file)}
        >
          Choose a video
        </FileButton>
        <RecordButton onRecorded={setVideo} />
        <FileButton
          accept={PHOTO_FILES}
          multiple
          icon={<PictureOutlined aria-hidden />}
          onChoose={addPhotos}
        >
          Add photos
        </FileButton>
      </Flex>
      <Rows>
        {[...(video ? [video] : []), ...photos].map((file, index) => (
          <Row
            key={index}
            name={file.name}
            detail={file === video ? 'Video, uploaded when you save' : 'Photo'}
          >
            <Button
              type="text"
              aria-label={`Remove ${file.name}`}
              icon={<CloseOutlined aria-hidden />}
              onClick={() => remove(file)}
            />
          </Row>
        ))}
      </Rows>
    </Flex>
  );
}

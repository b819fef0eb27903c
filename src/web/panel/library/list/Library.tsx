import { PlusOutlined, UploadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Visibility } from '../../../../shared/contract/exercises.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { Page } from '../../ui/Page.tsx';
import { ExerciseDrawer } from '../ExerciseDrawer.tsx';
import { FileButton } from '../FileButton.tsx';
import { RecordButton } from '../RecordButton.tsx';
import { uploadAsExercises, VIDEO_FILES } from '../uploads/upload-videos.ts';
import { DropAnywhere } from './DropAnywhere.tsx';
import { ExerciseGrid } from './ExerciseGrid.tsx';
import { Transfers } from './Transfers.tsx';

interface Props {
  visibility: Visibility;
  title: string;
  subtitle: string;
}

export function Library({ visibility, ...heading }: Props): ReactNode {
  const [, setAddress] = useUrlState({ sort: 'name' });
  const [adding, setAdding] = useState<{ video?: File }>();
  const showNewest = (): void => setAddress({ sort: 'newest' }, { replace: true });

  function upload(files: File[]): void {
    showNewest();
    // A refusal has had its toast from the API client.
    uploadAsExercises(files, visibility).catch(() => undefined);
  }

  const uploadButton = (
    <FileButton
      type="primary"
      accept={VIDEO_FILES}
      multiple
      icon={<UploadOutlined aria-hidden />}
      onChoose={upload}
    >
      Upload videos
    </FileButton>
  );
  const actions = (
    <>
      <Button icon={<PlusOutlined aria-hidden />} onClick={() => setAdding({})}>
        New exercise
      </Button>
      <RecordButton onRecorded={(video) => setAdding({ video })} />
      {uploadButton}
    </>
  );

  return (
    <>
      <DropAnywhere onDrop={upload}>
        <Page {...heading} actions={actions}>
          <Transfers />
          <ExerciseGrid visibility={visibility} firstAction={uploadButton} />
        </Page>
      </DropAnywhere>
      {adding && (
        <ExerciseDrawer
          visibility={visibility}
          video={adding.video}
          onClose={() => setAdding(undefined)}
          onCreated={(exercise) => {
            toast.success(`Added to ${exercise.visibility.toLowerCase()} videos`);
            showNewest();
          }}
        />
      )}
    </>
  );
}

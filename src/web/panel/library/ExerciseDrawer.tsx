import { Form, Radio } from 'antd';
import { useRef, type ReactNode } from 'react';
import type { Request } from '../../../shared/contract/endpoint.ts';
import {
  addPicture,
  createExercise,
  type Exercise,
  type Visibility,
} from '../../../shared/contract/exercises.ts';
import { act } from '../../lib/use-action.ts';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import type { Values } from '../ui/use-api-form.ts';
import { ExerciseFields } from './ExerciseFields.tsx';
import { MediaInput, type ChosenMedia } from './MediaInput.tsx';
import { queueVideo } from './uploads/transfers.ts';

type Audience = Visibility | 'CLIENT';

const AUDIENCES: { value: Audience; label: string }[] = [
  { value: 'CLIENT', label: 'This client only: it stays out of the library' },
  { value: 'PRIVATE', label: 'Private: me, and the clients I prescribe it to' },
  { value: 'PUBLIC', label: 'Public: the whole clinic and its clients' },
];

interface Props {
  /** Offers to keep the exercise for this client alone, and starts with that chosen. */
  clientId?: string;
  visibility?: Visibility;
  name?: string;
  /** A clip that has been recorded already. */
  video?: File;
  submitLabel?: string;
  /** Called once the exercise exists. Its video and photos follow in the background. */
  onCreated: (exercise: Exercise) => void;
  onClose: () => void;
}

/** Makes an exercise from text, photos, a link, a video file or a clip recorded now. */
export function ExerciseDrawer(props: Props): ReactNode {
  const { clientId, visibility = 'PRIVATE', name, video, submitLabel = 'Add exercise' } = props;
  const chosen = useRef<ChosenMedia>({ photos: [] });

  function toRequest({ media, audience, ...details }: Values): Request<typeof createExercise> {
    chosen.current = media as ChosenMedia;
    const forWhom = audience === 'CLIENT' ? { clientId } : { visibility: audience as Visibility };
    return { ...(details as { name: string }), ...forWhom };
  }

  function onDone(exercise: Exercise): void {
    const { video: file, photos } = chosen.current;
    if (file) queueVideo({ exerciseId: exercise.id, file });
    void addPhotos(exercise.id, photos);
    props.onCreated(exercise);
  }

  return (
    <FormDrawer
      title="New exercise"
      submitLabel={submitLabel}
      endpoint={createExercise}
      initialValues={{
        name,
        audience: clientId ? 'CLIENT' : visibility,
        media: { video, photos: [] },
      }}
      toRequest={toRequest}
      onDone={onDone}
      onClose={props.onClose}
    >
      <ExerciseFields>
        <Form.Item name="media">
          <MediaInput />
        </Form.Item>
        <Form.Item name="audience" label="Who sees it">
          <Radio.Group
            vertical
            aria-label="Who sees it"
            options={AUDIENCES.filter(({ value }) => clientId || value !== 'CLIENT')}
          />
        </Form.Item>
      </ExerciseFields>
    </FormDrawer>
  );
}

/** One after another, which keeps their order. A refused one has its toast, and stops no other. */
export async function addPhotos(id: string, files: File[]): Promise<void> {
  for (const file of files) await act(addPicture, { id }, { file }).catch(() => undefined);
}

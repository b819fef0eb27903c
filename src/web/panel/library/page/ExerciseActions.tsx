import { EditOutlined, MoreOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import {
  copyExercise,
  deleteExercise,
  updateExercise,
  type OpenedExercise,
} from '../../../../shared/contract/exercises.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { confirm } from '../../ui/confirm.ts';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { useMe } from '../../ui/me.ts';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { ExerciseFields } from '../ExerciseFields.tsx';
import { FavouriteButton } from '../FavouriteButton.tsx';
import { pageOfExercise } from '../words.ts';

type Change = Partial<Pick<OpenedExercise, 'visibility' | 'archived'>>;

export function ExerciseActions({ exercise }: { exercise: OpenedExercise }): ReactNode {
  const { id, version, visibility, archived, inProgramme } = exercise;
  const isMine = useMe().membershipId === exercise.uploaderId;
  const [isEditing, setEditing] = useState(false);
  const navigate = useNavigate();
  const update = useAction(updateExercise);
  const copy = useAction(copyExercise);

  function change(to: Change, back: Change, message: string): void {
    const undo = (): Promise<unknown> => act(updateExercise, { id, ...back });
    update.mutate({ id, version, ...to }, { onSuccess: () => toastWithUndo(message, undo) });
  }

  function move(): void {
    const madePrivate = inProgramme ? 'Now private. It stays in its programmes.' : 'Now private';
    if (visibility === 'PUBLIC') change({ visibility: 'PRIVATE' }, { visibility }, madePrivate);
    else change({ visibility: 'PUBLIC' }, { visibility }, 'Now public');
  }

  function openCopy(made: Pick<OpenedExercise, 'id' | 'visibility'>): void {
    toast.success('This is your private copy');
    void navigate(pageOfExercise(made));
  }

  const remove = (): void =>
    confirm({
      title: 'Delete this exercise?',
      text: 'Its video and photos go with it. You can’t undo this.',
      confirmLabel: 'Delete',
      danger: true,
      async action() {
        await act(deleteExercise, { id });
        await navigate(`/video-library/${visibility.toLowerCase()}`, { replace: true });
      },
    });

  const items = [
    {
      key: 'copy',
      label: 'Make a private copy',
      onClick: () => copy.mutate({ id }, { onSuccess: openCopy }),
    },
    {
      key: 'archive',
      label: archived ? 'Restore' : 'Archive',
      onClick: () =>
        change({ archived: !archived }, { archived }, archived ? 'Restored' : 'Archived'),
    },
    isMine && !inProgramme
      ? { key: 'delete', label: 'Delete', danger: true, onClick: remove }
      : null,
  ];

  return (
    <>
      <FavouriteButton exercise={exercise} />
      {isMine && !exercise.clientId && (
        <Button onClick={move}>{visibility === 'PUBLIC' ? 'Make private' : 'Make public'}</Button>
      )}
      <Button type="primary" icon={<EditOutlined aria-hidden />} onClick={() => setEditing(true)}>
        Edit
      </Button>
      <Dropdown menu={{ items }} trigger={['click']} autoFocus>
        <Button aria-label="More actions" icon={<MoreOutlined aria-hidden />} />
      </Dropdown>
      {isEditing && (
        <FormDrawer
          title="Edit exercise"
          endpoint={updateExercise}
          record={exercise}
          onDone={() => toast.success('Exercise saved')}
          onClose={() => setEditing(false)}
        >
          <ExerciseFields />
        </FormDrawer>
      )}
    </>
  );
}

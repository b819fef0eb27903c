import { PictureOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import {
  PICTURES_PER_EXERCISE,
  removePicture,
  type Exercise,
} from '../../../../shared/contract/exercises.ts';
import { act } from '../../../lib/use-action.ts';
import { confirm } from '../../ui/confirm.ts';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { addPhotos } from '../ExerciseDrawer.tsx';
import { FileButton } from '../FileButton.tsx';
import styles from '../library.module.css';
import { PHOTO_FILES } from '../words.ts';

export function PhotoTools({ exercise }: { exercise: Exercise }): ReactNode {
  const { pictures } = exercise;
  const add = useMutation({ mutationFn: (files: File[]) => addPhotos(exercise.id, files) });
  const remove = (id: string): void =>
    confirm({
      title: 'Remove the photo?',
      confirmLabel: 'Remove',
      danger: true,
      action: () => act(removePicture, { id }),
    });

  const addButton = pictures.length < PICTURES_PER_EXERCISE && (
    <FileButton
      accept={PHOTO_FILES}
      multiple
      loading={add.isPending}
      icon={<PictureOutlined aria-hidden />}
      onChoose={add.mutate}
    >
      Add photos
    </FileButton>
  );
  return (
    <Section title="Photos" actions={addButton}>
      <Rows
        empty={`Up to ${PICTURES_PER_EXERCISE}, such as the start and the end of the movement.`}
      >
        {pictures.map(({ id, url }, index) => (
          <Row
            key={id}
            name={<img className={styles.photo} src={url} alt={`Photo ${index + 1}`} />}
          >
            <Button aria-label={`Remove photo ${index + 1}`} onClick={() => remove(id)}>
              Remove
            </Button>
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

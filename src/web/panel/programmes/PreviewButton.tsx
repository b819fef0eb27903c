import { MobileOutlined } from '@ant-design/icons';
import { Button, Flex, Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Exercise } from '../../../shared/contract/exercises.ts';
import type { Content } from '../../../shared/contract/programmes.ts';
import { dosageInWords } from '../../../shared/dosage.ts';
import { equipmentInWords, SAFETY_ADVICE } from '../../../shared/programmes/words.ts';
import { ExerciseMedia } from '../library/ExerciseMedia.tsx';
import { ExerciseThumbnail } from '../library/ExerciseThumbnail.tsx';
import { useMe } from '../ui/me.ts';
import { ExerciseGuide } from './ExerciseGuide.tsx';
import styles from './programmes.module.css';
import { withExercises, type Prescribed } from './with-exercises.ts';
import { sizeInWords } from './words.ts';

interface Props {
  content: Content;
  library: Exercise[];
}

export function PreviewButton(props: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        icon={<MobileOutlined aria-hidden />}
        disabled={props.content.exercises.length === 0}
        onClick={() => setOpen(true)}
      >
        Preview
      </Button>
      <Modal
        open={isOpen}
        title="What the client will see"
        centered
        width={400}
        footer={null}
        destroyOnHidden
        onCancel={() => setOpen(false)}
      >
        <Phone {...props} />
      </Modal>
    </>
  );
}

/** The whole programme first, then one exercise a screen. */
function Phone({ content, library }: Props): ReactNode {
  const [screen, setScreen] = useState(0);
  const prescribed = withExercises(content.exercises, library);
  const current = prescribed[screen - 1];
  const isLast = screen >= prescribed.length;
  return (
    <div className={styles.phone}>
      <div className={styles.phoneHeader}>
        <strong>{useMe().clinicName}</strong>
        <span role="status">{current && `${screen} of ${prescribed.length}`}</span>
      </div>
      <div
        key={screen}
        className={styles.phoneScreen}
        role="group"
        aria-label="Screen"
        tabIndex={0}
      >
        {current ? (
          <>
            <ExerciseMedia exercise={current.exercise} />
            <ExerciseGuide exercise={current.exercise} prescription={current.prescription} />
          </>
        ) : (
          <Overview content={content} prescribed={prescribed} />
        )}
      </div>
      <Flex gap={8} className={styles.phoneButtons}>
        <Button size="large" disabled={screen === 0} onClick={() => setScreen(screen - 1)}>
          Back
        </Button>
        <Button
          size="large"
          type="primary"
          block
          onClick={() => setScreen(isLast ? 0 : screen + 1)}
        >
          {screen === 0 ? 'Start' : isLast ? 'Finish' : 'Next'}
        </Button>
      </Flex>
    </div>
  );
}

function Overview(props: { content: Content; prescribed: Prescribed[] }): ReactNode {
  const { content, prescribed } = props;
  const equipment = equipmentInWords(prescribed.map(({ exercise }) => exercise));
  return (
    <div className={styles.guide}>
      <h3>{content.title}</h3>
      <div className={styles.dosage}>{sizeInWords(content.exercises)}</div>
      {content.description && <p>{content.description}</p>}
      {equipment && <p className="muted">You need: {equipment.toLowerCase()}</p>}
      {prescribed.map(({ id, name, exercise, prescription }) => (
        <div key={id} className={styles.overviewRow}>
          <ExerciseThumbnail exercise={exercise} />
          <div>
            <strong>{name}</strong>
            <div className="muted">{dosageInWords(prescription)}</div>
          </div>
        </div>
      ))}
      <p className="muted">{SAFETY_ADVICE}</p>
    </div>
  );
}

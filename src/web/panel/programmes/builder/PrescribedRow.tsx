import { DeleteOutlined, DownOutlined, UpOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Prescription } from '../../../../shared/contract/programmes.ts';
import { dosageInWords } from '../../../../shared/dosage.ts';
import { ExerciseThumbnail } from '../../library/ExerciseThumbnail.tsx';
import { useVideoStatus } from '../../library/uploads/use-video-status.ts';
import type { Prescribed } from '../with-exercises.ts';
import styles from './builder.module.css';
import { PrescriptionFields } from './PrescriptionFields.tsx';

interface Props {
  item: Prescribed;
  handle: ReactNode;
  onChange: (prescription: Prescription) => void;
  onRemove: () => void;
  onRepeat: () => void;
  onShareDays: () => void;
  onUp?: () => void;
  onDown?: () => void;
}

/** One line that reads as the client will read it, and opens to be changed. */
export function PrescribedRow(props: Props): ReactNode {
  const { item, handle, onChange, onRemove, onRepeat, onShareDays, onUp, onDown } = props;
  const { name, exercise, prescription } = item;
  const [isOpen, setOpen] = useState(false);
  const video = useVideoStatus(exercise);

  return (
    <>
      <Flex align="center" gap={2}>
        {handle}
        <button
          type="button"
          className={styles.prescribed}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <span className={styles.thumbnail}>
            <ExerciseThumbnail exercise={exercise} playing={isOpen} />
          </span>
          <span className={styles.words}>
            <strong>{name}</strong>
            <span className={styles.dosage}>{dosageInWords(prescription) || 'Set a dosage'}</span>
            {!isOpen && prescription.cue && <small className="muted">“{prescription.cue}”</small>}
            {video && <small className={styles.caution}>{video.failure ?? video.words}</small>}
          </span>
          {isOpen ? <UpOutlined aria-hidden /> : <DownOutlined aria-hidden />}
        </button>
        <Button
          type="text"
          aria-label={`Remove ${name}`}
          icon={<DeleteOutlined aria-hidden />}
          onClick={onRemove}
        />
      </Flex>
      {isOpen && (
        <div className={styles.opened}>
          <PrescriptionFields value={prescription} onChange={onChange} />
          {exercise.cautions && (
            <small className={styles.caution}>Take care: {exercise.cautions}</small>
          )}
          <Flex gap={8} wrap>
            <Button size="small" onClick={onShareDays}>
              Use these days and times for all
            </Button>
            <Button size="small" disabled={!onUp} onClick={onUp}>
              Move up
            </Button>
            <Button size="small" disabled={!onDown} onClick={onDown}>
              Move down
            </Button>
            <Button size="small" onClick={onRepeat}>
              Duplicate
            </Button>
          </Flex>
        </div>
      )}
    </>
  );
}

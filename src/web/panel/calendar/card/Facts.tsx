import type { ReactNode } from 'react';
import type { Appointment, Placement } from '../../../../shared/contract/diary.ts';
import { MODE_NAMES } from '../../../../shared/contract/services.ts';
import { dotted } from '../../../../shared/words.ts';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { useClinicTime } from '../diary/use-clinic-time.ts';
import styles from './card.module.css';

export function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}

interface Props {
  of: Pick<Appointment, keyof typeof Placement.shape>;
  /** Further `Fact`s. */
  children?: ReactNode;
}

/** When, what, with whom and where, for an appointment or a class. */
export function Facts({ of: placed, children }: Props): ReactNode {
  const time = useClinicTime();
  const buffers = dotted(
    placed.bufferBeforeMinutes > 0 && `${placed.bufferBeforeMinutes} min before`,
    placed.bufferAfterMinutes > 0 && `${placed.bufferAfterMinutes} min after`,
  );
  return (
    <dl className={styles.facts}>
      <Fact name="When">
        {time.fullDay(placed.start)}
        <br />
        <strong>{time.hours(placed)}</strong>{' '}
        {placed.squeezeIn && <StatusTag tone="warning">Squeeze-in</StatusTag>}
      </Fact>
      <Fact name="Service">{placed.serviceName}</Fact>
      <Fact name="With">{placed.practitionerName}</Fact>
      <Fact name="Where">{dotted(MODE_NAMES[placed.mode], placed.roomName)}</Fact>
      {buffers && <Fact name="Buffer">{buffers}</Fact>}
      {children}
    </dl>
  );
}

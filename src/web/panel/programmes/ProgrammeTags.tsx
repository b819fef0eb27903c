import { Flex } from 'antd';
import type { ReactNode } from 'react';
import type { ProgrammeStatus, ProgrammeSummary } from '../../../shared/contract/programmes.ts';
import { StatusTag, type Tone } from '../ui/StatusTag.tsx';
import { STATUS_NAMES } from './words.ts';

const TONES: Record<ProgrammeStatus, Tone> = {
  DRAFT: 'warning',
  ACTIVE: 'success',
  COMPLETED: 'info',
  ARCHIVED: 'neutral',
};

/** A template that is in use needs no word for it. */
export function ProgrammeTags({ programme }: { programme: ProgrammeSummary }): ReactNode {
  const { clientId, status, modelWritten, hasUnpublishedChanges } = programme;
  return (
    <Flex component="span" gap={4} wrap style={{ display: 'inline-flex' }}>
      {(clientId !== null || status !== 'ACTIVE') && (
        <StatusTag tone={TONES[status]}>{STATUS_NAMES[status]}</StatusTag>
      )}
      {hasUnpublishedChanges && <StatusTag tone="warning">Unpublished edit</StatusTag>}
      {modelWritten && <StatusTag>Model-written</StatusTag>}
    </Flex>
  );
}

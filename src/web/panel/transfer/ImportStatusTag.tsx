import type { ReactNode } from 'react';
import type { ImportStatus } from '../../../shared/contract/import-results.ts';
import { StatusTag, type Tone } from '../ui/StatusTag.tsx';

const LOOKS: Record<ImportStatus, [Tone, string]> = {
  WAITING: ['info', 'Waiting'],
  RUNNING: ['info', 'Importing'],
  DONE: ['success', 'Imported'],
  FAILED: ['danger', 'Stopped'],
  UNDONE: ['neutral', 'Undone'],
};

export function ImportStatusTag({ status }: { status: ImportStatus }): ReactNode {
  const [tone, words] = LOOKS[status];
  return <StatusTag tone={tone}>{words}</StatusTag>;
}

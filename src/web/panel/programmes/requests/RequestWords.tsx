import type { ReactNode } from 'react';
import type {
  ProgrammeRequest,
  RequestStatus,
} from '../../../../shared/contract/programme-requests.ts';
import { StatusTag, type Tone } from '../../ui/StatusTag.tsx';
import styles from '../programmes.module.css';
import { FromPortal } from './FromPortal.tsx';

const STATES: Record<RequestStatus, [name: string, Tone]> = {
  NEW: ['New', 'info'],
  IN_PROGRESS: ['In progress', 'warning'],
  FULFILLED: ['Fulfilled', 'success'],
  DECLINED: ['Declined', 'neutral'],
};

interface Props {
  request: ProgrammeRequest;
}

export function RequestTag({ request }: Props): ReactNode {
  const [name, tone] = STATES[request.status];
  return <StatusTag tone={tone}>{name}</StatusTag>;
}

export function RequestWords({ request }: Props): ReactNode {
  const { description, declineReason } = request;
  return (
    <div className={styles.quote}>
      “{description}”{request.fromPortal && <FromPortal request={request} />}
      {declineReason && <div className="muted">Declined: {declineReason}</div>}
    </div>
  );
}

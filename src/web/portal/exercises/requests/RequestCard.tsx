import type { ReactNode } from 'react';
import type { OwnRequest } from '../../../../shared/contract/portal-programmes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { useFormat } from '../../ui/context.ts';
import { Notice } from '../../ui/Notice.tsx';
import styles from '../exercises.module.css';
import { AddVideo } from './AddVideo.tsx';

const STATES: Record<OwnRequest['status'], string> = {
  NEW: 'Waiting for the clinic',
  IN_PROGRESS: 'Your programme is being written',
  FULFILLED: 'Your programme is ready',
  DECLINED: 'The clinic has declined',
};

export const isOpen = ({ status }: OwnRequest): boolean =>
  status === 'NEW' || status === 'IN_PROGRESS';

interface Props {
  request: OwnRequest;
  maxBytes: number;
  /** The video that was chosen together with the words. */
  picked?: File;
}

export function RequestCard({ request, ...video }: Props): ReactNode {
  const { id, status, description, declineReason, createdAt, videoStatus, videoFailure } = request;
  return (
    <Card title={STATES[status]}>
      <p className={styles.written}>“{description}”</p>
      <p className="muted">
        Asked on {useFormat().date(createdAt)}
        {videoStatus === 'READY' && ', with a video'}
      </p>
      {declineReason && <Notice>{declineReason}</Notice>}
      {videoStatus === 'PROCESSING' && (
        <Notice>Your video has arrived, and is being prepared.</Notice>
      )}
      {isOpen(request) && videoFailure && (
        <Notice tone="warning">Your video could not be used. {videoFailure}</Notice>
      )}
      {isOpen(request) && (!videoStatus || videoStatus === 'FAILED') && (
        <AddVideo id={id} {...video} picked={videoStatus ? undefined : video.picked} />
      )}
      {status === 'FULFILLED' && <LinkButton to="/exercises">See your exercises</LinkButton>}
    </Card>
  );
}

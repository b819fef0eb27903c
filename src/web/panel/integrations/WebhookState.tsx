import type { ReactNode } from 'react';
import type { Webhook } from '../../../shared/contract/webhooks.ts';
import { StatusTag } from '../ui/StatusTag.tsx';

export function WebhookState({
  webhook: { active, waiting, failed },
}: {
  webhook: Webhook;
}): ReactNode {
  return (
    <>
      {failed > 0 && <StatusTag tone="danger">{failed} failed</StatusTag>}
      {waiting > 0 && <StatusTag tone="warning">{waiting} waiting</StatusTag>}
      <StatusTag tone={active ? 'success' : 'neutral'}>{active ? 'Active' : 'Paused'}</StatusTag>
    </>
  );
}

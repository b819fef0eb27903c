import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { listRequests } from '../../../../shared/contract/programme-requests.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useFormat } from '../../ui/me.ts';
import { answerPath } from '../paths.ts';

/** The client's requests that nobody has started on. */
export function OpenRequestLinks({ clientId }: { clientId: string }): ReactNode {
  const format = useFormat();
  const requests = useApi(listRequests, { clientId, status: ['NEW'] }).data?.items ?? [];
  return requests.map(({ id, createdAt }) => (
    <p key={id} style={{ margin: '0 0 12px' }}>
      Asked for a programme on {format.date(createdAt)}.{' '}
      <Link to={answerPath(id)}>Answer the request</Link>
    </p>
  ));
}

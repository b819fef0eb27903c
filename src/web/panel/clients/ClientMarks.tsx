import { Fragment, type ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import { StatusTag } from '../ui/StatusTag.tsx';

/** What stands beside a client's name: their state, then their tags. */
export function ClientMarks({ client }: { client: Client }): ReactNode {
  return (
    <>
      {client.deceased && <StatusTag>Deceased</StatusTag>}{' '}
      {client.archived && !client.erasedAt && <StatusTag tone="warning">Archived</StatusTag>}
      {client.tags.map((tag) => (
        <Fragment key={tag}>
          {' '}
          <StatusTag tone="primary">{tag}</StatusTag>
        </Fragment>
      ))}
    </>
  );
}

import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import {
  answerRequest,
  openRequest,
  type ProgrammeRequest,
} from '../../../../shared/contract/programme-requests.ts';
import { dotted } from '../../../../shared/words.ts';
import { act } from '../../../lib/use-action.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { useFormat } from '../../ui/me.ts';
import { Page } from '../../ui/Page.tsx';
import { Section } from '../../ui/Section.tsx';
import { detailsPath, QUEUE } from '../paths.ts';
import { RequestActions } from '../requests/RequestActions.tsx';
import { RequestWords } from '../requests/RequestWords.tsx';
import { Builder } from './Builder.tsx';

export default function AnswerRequest(): ReactNode {
  const { requestId: id = '' } = useParams();
  const query = useApi(openRequest, { id });
  const request = query.data;

  if (request?.status === 'FULFILLED' && request.programmeId) {
    return <Navigate to={detailsPath(request.programmeId)} replace />;
  }
  if (!request || (request.status === 'DECLINED' && !request.programmeId)) {
    return (
      <Page title="Programme request" back={QUEUE}>
        <Loaded query={query}>{(declined) => <RequestCard request={declined} />}</Loaded>
      </Page>
    );
  }
  return (
    <Builder
      key={id}
      programmeId={request.programmeId ?? undefined}
      clientId={request.clientId}
      categoryId={request.categoryId}
      start={() => act(answerRequest, { id }, { quiet: true })}
      request={<RequestCard request={request} />}
    />
  );
}

function RequestCard({ request }: { request: ProgrammeRequest }): ReactNode {
  const { clientName, createdAt, takenByName, assigneeName } = request;
  return (
    <Section
      title={`${clientName} asked`}
      description={dotted(
        useFormat().dateTime(createdAt),
        takenByName && `taken by ${takenByName}`,
        assigneeName && `assigned to ${assigneeName}`,
      )}
      actions={<RequestActions request={request} inBuilder />}
    >
      <RequestWords request={request} />
    </Section>
  );
}

import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Client } from '../../../shared/contract/clients.ts';
import { listRequests } from '../../../shared/contract/programme-requests.ts';
import { listProgrammes } from '../../../shared/contract/programmes.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { dotted } from '../../../shared/words.ts';
import { useApi } from '../../lib/use-api.ts';
import { HomeExercise } from '../adherence/HomeExercise.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat } from '../ui/me.ts';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { newProgrammePath } from './paths.ts';
import { ProgrammeRows } from './ProgrammeRows.tsx';
import { RequestActions } from './requests/RequestActions.tsx';
import { RequestDrawer } from './requests/RequestDrawer.tsx';
import { RequestTag, RequestWords } from './requests/RequestWords.tsx';

export default function ProgrammesTab({ client }: { client: Client }): ReactNode {
  const navigate = useNavigate();
  const format = useFormat();
  const [isAsking, setAsking] = useState(false);
  const theirs = { clientId: client.id, pageSize: LIMITS.pageSize };
  const programmes = useApi(listProgrammes, theirs);
  const requests = useApi(listRequests, theirs);

  const prescribe = (
    <Button
      type="primary"
      icon={<PlusOutlined aria-hidden />}
      onClick={() => void navigate(newProgrammePath(client.id))}
    >
      New programme
    </Button>
  );
  return (
    <>
      <Section title="Programmes" actions={prescribe}>
        <Loaded query={programmes}>
          {({ items }) => (
            <ProgrammeRows
              programmes={items}
              detail={({ authorName, updatedAt }) => dotted(format.date(updatedAt), authorName)}
              empty="None yet. Start from a template, or pick exercises from the library."
            />
          )}
        </Loaded>
      </Section>
      {programmes.data?.items
        .filter(({ status }) => status === 'ACTIVE')
        .map(({ id, title }) => (
          <HomeExercise key={id} id={id} clientId={client.id} title={`At home: ${title}`} />
        ))}
      <Section
        title="Requests"
        actions={<Button onClick={() => setAsking(true)}>Take a request</Button>}
      >
        <Loaded query={requests}>
          {({ items }) => (
            <Rows empty="This client has not asked for a programme.">
              {items.map((request) => (
                <Row
                  key={request.id}
                  name={<RequestWords request={request} />}
                  detail={dotted(format.date(request.createdAt), request.assigneeName)}
                >
                  <RequestTag request={request} />
                  <RequestActions request={request} />
                </Row>
              ))}
            </Rows>
          )}
        </Loaded>
      </Section>
      {isAsking && <RequestDrawer clientId={client.id} onClose={() => setAsking(false)} />}
    </>
  );
}

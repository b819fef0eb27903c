import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Client } from '../../../shared/contract/clients.ts';
import { listProgrammes } from '../../../shared/contract/programmes.ts';
import { useApi } from '../../lib/use-api.ts';
import { AdherenceGlance } from '../adherence/AdherenceGlance.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import { newProgrammePath } from './paths.ts';
import { ProgrammeRows } from './ProgrammeRows.tsx';
import { OpenRequestLinks } from './requests/OpenRequestLinks.tsx';

/** What the client is doing at home now, and what is on its way to them. */
export function CurrentProgramme({ client }: { client: Client }): ReactNode {
  const navigate = useNavigate();
  const format = useFormat();
  const query = useApi(listProgrammes, { clientId: client.id, status: ['ACTIVE', 'DRAFT'] });
  const prescribe = (
    <Button size="small" onClick={() => void navigate(newProgrammePath(client.id))}>
      Prescribe
    </Button>
  );
  return (
    <Section title="Programme" actions={prescribe}>
      <OpenRequestLinks clientId={client.id} />
      <Loaded query={query}>
        {({ items }) => (
          <ProgrammeRows
            programmes={items}
            detail={({ updatedAt }) => format.date(updatedAt)}
            below={({ id, status }) =>
              status === 'ACTIVE' && <AdherenceGlance id={id} clientId={client.id} />
            }
            empty="No active programme."
          />
        )}
      </Loaded>
    </Section>
  );
}

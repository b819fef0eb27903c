import type { ReactNode } from 'react';
import { listCases } from '../../../shared/contract/cases.ts';
import type { Client } from '../../../shared/contract/clients.ts';
import { listOutcomes } from '../../../shared/contract/outcomes.ts';
import { useApi } from '../../lib/use-api.ts';
import { Questionnaires } from '../adherence/Questionnaires.tsx';
import { together } from '../ui/together.ts';
import { Outcomes } from '../outcomes/Outcomes.tsx';
import { Loaded } from '../ui/Loaded.tsx';

export default function OutcomesTab({ client }: { client: Client }): ReactNode {
  const outcomes = useApi(listOutcomes, { id: client.id });
  const cases = useApi(listCases, { id: client.id });
  const both = outcomes.data &&
    cases.data && { outcomes: outcomes.data.items, cases: cases.data.items };
  return (
    <Loaded query={together([outcomes, cases], both)}>
      {(loaded) => (
        <>
          <Outcomes clientId={client.id} {...loaded} />
          <Questionnaires clientId={client.id} {...loaded} />
        </>
      )}
    </Loaded>
  );
}

import type { ReactNode } from 'react';
import { listCases } from '../../../shared/contract/cases.ts';
import type { Client } from '../../../shared/contract/clients.ts';
import { listLetters } from '../../../shared/contract/letters.ts';
import { useApi } from '../../lib/use-api.ts';
import { together } from '../ui/together.ts';
import { Letters } from '../letters/Letters.tsx';
import { Loaded } from '../ui/Loaded.tsx';

export default function LettersTab({ client }: { client: Client }): ReactNode {
  const letters = useApi(listLetters, { id: client.id });
  const cases = useApi(listCases, { id: client.id });
  const both = letters.data &&
    cases.data && { letters: letters.data.items, cases: cases.data.items };
  return (
    <Loaded query={together([letters, cases], both)}>
      {(loaded) => <Letters client={client} {...loaded} />}
    </Loaded>
  );
}

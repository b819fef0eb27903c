import { Alert, Button, Flex, Form } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Client } from '../../../shared/contract/clients.ts';
import {
  findSimilarClients,
  LIKENESS_NAMES,
  Recognisable,
} from '../../../shared/contract/duplicates.ts';
import { fullName } from '../../../shared/names.ts';
import { dotted } from '../../../shared/words.ts';
import { useApi } from '../../lib/use-api.ts';
import { useDebounced } from '../../lib/use-debounced.ts';
import { ClientSummary } from './ClientSummary.tsx';
import type { Values } from './use-api-form.ts';

/** As text, so that it stays equal while other fields change. A half-typed detail is left out. */
function recognisable(values: Values): string {
  const known = Object.entries(Recognisable.shape).map(([name, rule]) => [
    name,
    rule.safeParse(values[name]).data ?? undefined,
  ]);
  return JSON.stringify(Object.fromEntries(known));
}

/** In the form of a new client: warns of known ones who look like the same person. It never refuses. */
export function SimilarClients({ onChoose }: { onChoose?: (client: Client) => void }): ReactNode {
  const typed = useDebounced(Form.useWatch(recognisable) ?? '{}', 250);
  const person = JSON.parse(typed) as Recognisable;
  const isNamed = Boolean(person.firstName ?? person.lastName);
  const { data } = useApi(findSimilarClients, isNamed ? person : null, {
    keepPrevious: true,
    quiet: true,
  });
  if (!isNamed || !data?.items.length) return null;

  const rows = data.items.map((client) => (
    <Flex key={client.id} gap={8} align="center" justify="space-between" style={{ marginTop: 8 }}>
      <div>
        <ClientSummary client={client} />
        <div>
          <small>{dotted(LIKENESS_NAMES[client.likeness], client.archived && 'Archived')}</small>
        </div>
      </div>
      {onChoose ? (
        <Button aria-label={`Use ${fullName(client)} instead`} onClick={() => onChoose(client)}>
          Use
        </Button>
      ) : (
        <Link
          to={`/clients/${client.id}`}
          state={{ isLeaving: true }}
          aria-label={`Open ${fullName(client)}`}
          style={{ padding: 4 }}
        >
          Open
        </Link>
      )}
    </Flex>
  ));
  return (
    <Alert
      type="warning"
      title="This may be a client already"
      description={rows}
      style={{ marginBottom: 16, padding: 12 }}
    />
  );
}

import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import { clientFacts } from '../../../shared/client-facts.ts';
import type { Client } from '../../../shared/contract/clients.ts';
import { listMerged } from '../../../shared/contract/privacy.ts';
import { dotted } from '../../../shared/words.ts';
import { useApi } from '../../lib/use-api.ts';
import { ClientPicker, type PickedClient } from '../ui/ClientPicker.tsx';
import { useFormat } from '../ui/me.ts';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { MergeDialog } from './MergeDialog.tsx';

export function Merging({ client }: { client: Client }): ReactNode {
  const format = useFormat();
  const navigate = useNavigate();
  const [duplicateId, setDuplicateId] = useState<string>();
  const merged = useApi(listMerged, { id: client.id }, { quiet: true }).data?.items ?? [];
  const now = clientFacts(client, format);
  const differences = (details: Partial<Client>): string =>
    dotted(
      ...clientFacts(details, format).map(
        ({ label, value }, index) =>
          value && !now[index]!.value.includes(value) && `${label}: ${value}`,
      ),
    ) || 'No detail differed.';

  function choose(picked: PickedClient | null): void {
    if (picked?.id === client.id) toast.error('That is this record. Choose the other one.');
    else setDuplicateId(picked?.id);
  }

  return (
    <Section
      title="Merge a duplicate"
      description="If this person has a second record, find it here and compare the two."
    >
      <ClientPicker
        aria-label="The other record"
        onChange={choose}
        style={{ width: '100%', maxWidth: 420 }}
      />
      <Rows>
        {merged.map(({ formerId, mergedAt, details }) => (
          <Row
            key={formerId}
            name={`A record was merged into this one on ${format.date(mergedAt)}`}
            detail={differences(details)}
          />
        ))}
      </Rows>
      {duplicateId && (
        <MergeDialog
          clientIds={[client.id, duplicateId]}
          onMerged={({ id }) =>
            id !== client.id && void navigate(`/clients/${id}?tab=privacy`, { replace: true })
          }
          onClose={() => setDuplicateId(undefined)}
        />
      )}
    </Section>
  );
}

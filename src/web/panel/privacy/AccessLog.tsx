import type { ReactNode } from 'react';
import { actionInWords } from '../../../shared/audit-actions.ts';
import { listAccess } from '../../../shared/contract/privacy.ts';
import { ROLE_NAMES } from '../../../shared/names.ts';
import { dotted } from '../../../shared/words.ts';
import { DataList } from '../ui/DataList.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { useFormat } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import { useList } from '../ui/use-list.ts';

export function AccessLog({ clientId }: { clientId: string }): ReactNode {
  const format = useFormat();
  const list = useList(listAccess, { id: clientId });
  return (
    <Section title="Who has opened or changed it">
      <DataList
        list={list}
        empty={<EmptyState title="Nobody yet" />}
        columns={[
          { title: 'When', render: (_, { at }) => format.dateTime(at) },
          {
            title: 'Who',
            render: (_, { actorName, actorRole }) =>
              dotted(actorName, actorRole && ROLE_NAMES[actorRole]) || 'Nobody on the team',
          },
          { title: 'What', render: (_, { action }) => actionInWords(action) },
        ]}
      />
    </Section>
  );
}

import type { ReactNode } from 'react';
import { useData } from '../api/hooks.ts';
import { Card } from '../ui/Card.tsx';
import { useFormat, useVisitor } from '../ui/context.ts';
import { LinkRows } from './LinkRows.tsx';

export function FormsToFill(): ReactNode {
  const format = useFormat();
  const forms = useData('GET portal/forms', { clientId: useVisitor().client.id }).data?.items;
  if (!forms?.length) return null;
  return (
    <Card title="Forms to fill in">
      <LinkRows
        rows={forms.map(({ id, name, expiresAt }) => ({
          to: `/forms/${id}`,
          label: name,
          detail: `Open until ${format.date(expiresAt)}`,
        }))}
      />
    </Card>
  );
}

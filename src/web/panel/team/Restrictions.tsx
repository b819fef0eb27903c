import { Switch } from 'antd';
import type { ReactNode } from 'react';
import { updateMember, type Member } from '../../../shared/contract/team.ts';
import { useAction } from '../../lib/use-action.ts';
import { Row } from '../ui/Rows.tsx';

const RESTRICTIONS = [
  {
    field: 'ownTakingsOnly',
    name: 'Own takings only',
    detail: 'They see the invoices and payments of their own work, and nobody else’s.',
  },
  {
    field: 'exportWithheld',
    name: 'No export or erasure',
    detail: 'They cannot export lists or whole records, or erase a client.',
  },
] as const;

/** What the manager can withhold from a practitioner. */
export function Restrictions({ member }: { member: Member }): ReactNode {
  const update = useAction(updateMember);
  return RESTRICTIONS.map(({ field, name, detail }) => (
    <Row key={field} name={name} detail={detail}>
      <Switch
        aria-label={name}
        checked={member[field]}
        loading={update.isPending}
        onChange={(isOn) =>
          update.mutate({ id: member.id, [field]: isOn, version: member.version })
        }
      />
    </Row>
  ));
}

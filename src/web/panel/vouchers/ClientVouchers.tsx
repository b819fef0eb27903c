import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Client } from '../../../shared/contract/clients.ts';
import { listVouchers } from '../../../shared/contract/vouchers.ts';
import { dotted } from '../../../shared/words.ts';
import { useApi } from '../../lib/use-api.ts';
import { FEW, ShortList } from '../billing/account/ShortList.tsx';
import { StateTag } from '../billing/parts/state-tags.tsx';
import { voucherPath } from '../billing/paths.ts';
import { useFormat } from '../ui/me.ts';
import { Row } from '../ui/Rows.tsx';
import { NewVoucherButton } from './NewVoucherButton.tsx';
import { leftOf, nameOf, worthOf } from './words.ts';

export function ClientVouchers({ client }: { client: Client }): ReactNode {
  const format = useFormat();
  return (
    <ShortList
      title="Vouchers and packs"
      empty="None yet."
      query={useApi(listVouchers, { clientId: client.id, ...FEW })}
      all={`/vouchers?client=${client.id}`}
      actions={<NewVoucherButton kind="PACK" buyer={client} />}
    >
      {(voucher) => (
        <Row
          key={voucher.id}
          name={<Link to={voucherPath(voucher.id)}>{nameOf(voucher)}</Link>}
          detail={dotted(worthOf(voucher, format), leftOf(voucher, format))}
        >
          <StateTag state={voucher.state} />
        </Row>
      )}
    </ShortList>
  );
}

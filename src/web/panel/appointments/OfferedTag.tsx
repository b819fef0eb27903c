import type { ReactNode } from 'react';
import { listOffers } from '../../../shared/contract/offers.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { useApi } from '../../lib/use-api.ts';
import { useClinicTime } from '../calendar/diary/use-clinic-time.ts';
import { StatusTag } from '../ui/StatusTag.tsx';

/** The time that an entry of the wait list has been offered. A screen's tags share one request. */
export function OfferedTag({ entryId }: { entryId: string }): ReactNode {
  const time = useClinicTime();
  const open = useApi(listOffers, { status: 'OPEN', pageSize: LIMITS.pageSize }).data?.items ?? [];
  const [offer, ...more] = open.filter((each) => each.entryId === entryId);
  if (!offer) return null;
  return (
    <StatusTag tone="info">
      Offered {more.length > 0 ? `${more.length + 1} slots` : time.moment(offer.start)}
    </StatusTag>
  );
}

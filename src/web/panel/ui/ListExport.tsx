import { useMemo, type ReactNode } from 'react';
import { exportOf } from '../../../shared/contract/list-export.ts';
import { ExportMenu } from './ExportMenu.tsx';
import type { List } from './use-list.ts';

/** Saves all pages of a list as it is filtered and searched, if its endpoint has an export. */
export function ListExport({ list: { target, request } }: { list: List<unknown> }): ReactNode {
  const endpoint = useMemo(() => target.exportedWith && exportOf(target), [target]);
  return endpoint && <ExportMenu endpoint={endpoint} request={request} />;
}

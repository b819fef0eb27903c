import { skipToken, useQuery } from '@tanstack/react-query';
import { useId, useMemo, type ReactNode } from 'react';
import { readDraftKey } from '../../../shared/contract/notes.ts';
import { useApi } from '../../lib/use-api.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useMe } from '../ui/me.ts';
import { keeperOf, type Keeper } from './keeper.ts';

export interface Keeping<Kept> {
  keeper: Keeper<Kept>;
  found: Awaited<ReturnType<Keeper<Kept>['read']>>;
}

interface Props<Kept> {
  documentId: string;
  children: (keeping: Keeping<Kept>) => ReactNode;
}

/** Reads, once, what this computer still holds of the member's typing in a note or letter. */
export function WithKept<Kept>({ documentId, children }: Props<Kept>): ReactNode {
  const { membershipId } = useMe();
  const secret = useApi(readDraftKey, {});
  const key = secret.data?.key;
  const keeper = useMemo(() => key && keeperOf<Kept>(membershipId, key), [membershipId, key]);
  const kept = useQuery({
    queryKey: ['kept', documentId, useId()],
    queryFn: keeper ? async () => ({ keeper, found: await keeper.read(documentId) }) : skipToken,
    gcTime: 0,
    staleTime: 'static',
  });
  return <Loaded query={secret}>{() => <Loaded query={kept}>{children}</Loaded>}</Loaded>;
}

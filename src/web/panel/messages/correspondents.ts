import { EVERYONE, type Conversation } from '../../../shared/contract/messages.ts';

export function nameOf({ correspondents }: Conversation, loginId: string | null): string {
  const found = correspondents.find((each) => each.loginId === loginId);
  if (!found) return 'everyone with access';
  const isShared = correspondents.some((each) => each !== found && each.name === found.name);
  return found.name && !isShared ? found.name : found.email;
}

export function canReceive({ correspondents }: Conversation, to: string | undefined): boolean {
  return (
    to === EVERYONE || correspondents.some(({ loginId, hasAccess }) => hasAccess && loginId === to)
  );
}

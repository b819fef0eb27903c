import { calledName } from '../../../shared/names.ts';
import { useVisitor } from '../ui/context.ts';

/** Says whom something is for, where the login has several clients and so needs telling. */
export function useForWhom(): (...clientIds: string[]) => string | false {
  const { clients } = useVisitor().me;
  return (...clientIds) => {
    const names = clients.filter(({ id }) => clientIds.includes(id)).map(calledName);
    return clients.length > 1 && names.length > 0 && `For ${names.join(' and ')}`;
  };
}

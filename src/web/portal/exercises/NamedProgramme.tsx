import type { ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import type { PortalProgramme } from '../../../shared/contract/portal-programmes.ts';
import { useData } from '../api/hooks.ts';
import { useVisitor } from '../ui/context.ts';
import { Loaded, Loading } from '../ui/Loaded.tsx';

interface Props {
  children: (programme: PortalProgramme) => ReactNode;
}

/** The programme that the address names, if it is that of the client who is shown. */
export function NamedProgramme({ children }: Props): ReactNode {
  const { id } = useParams();
  const { client } = useVisitor();
  const programmes = useData('GET portal/programmes', {});
  return (
    <Loaded query={programmes}>
      {({ items }) => {
        const programme = items.find((each) => each.id === id && each.clientId === client.id);
        if (programme) return children(programme);
        return programmes.isFetching ? <Loading /> : <Redirect to="/exercises" replace />;
      }}
    </Loaded>
  );
}

import type { ReactNode } from 'react';
import { calledName, useVisitor } from '../ui/context.ts';
import { Screen } from '../ui/Screen.tsx';

export default function Today(): ReactNode {
  const { client } = useVisitor();
  return (
    <Screen title="Today" heading={`Today for ${calledName(client)}`}>
      {null}
    </Screen>
  );
}

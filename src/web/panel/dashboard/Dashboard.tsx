import type { ReactNode } from 'react';
import { NeedsAttention } from '../adherence/NeedsAttention.tsx';
import { Waiting } from '../team/Waiting.tsx';
import { useCan, useMe } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { Awaiting } from './Awaiting.tsx';
import { StartingPoints } from './StartingPoints.tsx';

export default function Dashboard(): ReactNode {
  const { firstName, clinicName, awaiting } = useMe();
  return (
    <Page title="Dashboard" subtitle={`Welcome to ${clinicName}, ${firstName}.`}>
      {useCan('team.manage') && <Waiting />}
      {useCan('clinical.read') && <NeedsAttention />}
      {awaiting ? <Awaiting awaiting={awaiting} /> : <StartingPoints />}
    </Page>
  );
}

import { Button, Typography } from 'antd';
import type { ReactNode } from 'react';
import { replaceJoinCode } from '../../../shared/contract/clinic.ts';
import { act } from '../../lib/use-action.ts';
import { confirm } from '../ui/confirm.ts';
import { Section } from '../ui/Section.tsx';

function askToReplace(): void {
  confirm({
    title: 'Replace the join code?',
    text: 'The old code stops working. Those who have already joined are not affected.',
    confirmLabel: 'Replace',
    action: () => act(replaceJoinCode, {}),
  });
}

export function JoinCode({ code }: { code: string }): ReactNode {
  return (
    <Section
      title="Join code"
      description="Colleagues sign up with it, and then wait for your approval."
      actions={<Button onClick={askToReplace}>Replace the code</Button>}
    >
      <Typography.Text copyable style={{ fontSize: 24, fontWeight: 600, letterSpacing: '0.08em' }}>
        {`${code.slice(0, 5)}-${code.slice(5)}`}
      </Typography.Text>
    </Section>
  );
}

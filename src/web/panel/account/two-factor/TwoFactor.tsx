import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  renewRecoveryCodes,
  setUpTwoFactor,
  turnOffTwoFactor,
  type Profile,
} from '../../../../shared/contract/account.ts';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { IdentityFields } from '../IdentityFields.tsx';
import { RecoveryCodes } from './RecoveryCodes.tsx';
import { ScanSecret, type Setup } from './ScanSecret.tsx';

type Task = 'set up' | 'renew' | 'turn off';

export function TwoFactor({ profile }: { profile: Profile }): ReactNode {
  const [task, setTask] = useState<Task>();
  const [setup, setSetup] = useState<Setup>();
  const [codes, setCodes] = useState<{ recoveryCodes: string[] }>();
  const { isOn } = profile.twoFactor;
  const proof = {
    onClose: () => setTask(undefined),
    children: <IdentityFields profile={profile} />,
  };

  return (
    <Section
      title="Two-factor"
      description="Logging in also takes a code from an authenticator app on your phone."
      actions={<StatusTag tone={isOn ? 'success' : 'neutral'}>{isOn ? 'On' : 'Off'}</StatusTag>}
    >
      {isOn ? (
        <WhileOn {...profile.twoFactor} onTask={setTask} />
      ) : (
        <Button type="primary" onClick={() => setTask('set up')}>
          Set up two-factor
        </Button>
      )}
      {task === 'set up' && (
        <FormDrawer
          title="Set up two-factor"
          submitLabel="Continue"
          endpoint={setUpTwoFactor}
          onDone={setSetup}
          {...proof}
        />
      )}
      {task === 'renew' && (
        <FormDrawer
          title="Replace your recovery codes"
          submitLabel="Replace"
          endpoint={renewRecoveryCodes}
          onDone={setCodes}
          {...proof}
        />
      )}
      {task === 'turn off' && (
        <FormDrawer
          title="Turn off two-factor"
          submitLabel="Turn off"
          endpoint={turnOffTwoFactor}
          {...proof}
        />
      )}
      {setup && <ScanSecret setup={setup} onDone={setCodes} onClose={() => setSetup(undefined)} />}
      {codes && (
        <RecoveryCodes
          email={profile.email}
          codes={codes.recoveryCodes}
          onClose={() => setCodes(undefined)}
        />
      )}
    </Section>
  );
}

function WhileOn({
  recoveryCodesLeft,
  requiredBy,
  onTask,
}: Profile['twoFactor'] & { onTask: (task: Task) => void }): ReactNode {
  return (
    <Rows>
      <Row name="Authenticator app" detail="The old phone works until the new one is set up.">
        <Button onClick={() => onTask('set up')}>New phone</Button>
      </Row>
      <Row
        name="Recovery codes"
        detail={`${recoveryCodesLeft} left. Each lets you in once without your phone.`}
      >
        <Button onClick={() => onTask('renew')}>Replace codes</Button>
      </Row>
      {requiredBy ? (
        <Row name="It stays on" detail={`${requiredBy} requires two-factor.`} />
      ) : (
        <Row name="Password only" detail="Whoever learns your password could then log in.">
          <Button danger onClick={() => onTask('turn off')}>
            Turn off
          </Button>
        </Row>
      )}
    </Rows>
  );
}

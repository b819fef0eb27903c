import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { readProfile } from '../../../shared/contract/account.ts';
import { useApi } from '../../lib/use-api.ts';
import { ApiTokens } from '../integrations/ApiTokens.tsx';
import { OwnSchedule } from '../team/hours/OwnSchedule.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useCan, useMe } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { Appearance } from './Appearance.tsx';
import { Credentials } from './Credentials.tsx';
import { Devices } from './Devices.tsx';
import { Memberships } from './Memberships.tsx';
import { ProfileForm } from './ProfileForm.tsx';
import { TwoFactor } from './two-factor/TwoFactor.tsx';

export default function Account(): ReactNode {
  const { lacksTwoFactor, clinicName } = useMe();
  const query = useApi(readProfile, {});
  const mayHaveTokens = useCan('api-tokens');
  return (
    <Page title="Account" narrow>
      <Loaded query={query}>
        {(profile) => (
          <>
            {lacksTwoFactor ? (
              <Alert
                type="warning"
                showIcon
                title={`${clinicName} requires two-factor. Set it up to go on.`}
                style={{ marginBottom: 16 }}
              />
            ) : (
              <>
                <ProfileForm profile={profile} />
                <OwnSchedule />
                <Credentials profile={profile} />
              </>
            )}
            <TwoFactor profile={profile} />
            <Devices profile={profile} />
            {mayHaveTokens && <ApiTokens profile={profile} />}
            <Memberships />
            <Appearance />
          </>
        )}
      </Loaded>
    </Page>
  );
}

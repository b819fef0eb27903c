import { Checkbox, InputNumber } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import {
  readProfile,
  readSecurityRules,
  updateSecurityRules,
} from '../../../shared/contract/account.ts';
import { useApi } from '../../lib/use-api.ts';
import { ApiForm } from '../ui/ApiForm.tsx';
import { Field } from '../ui/Field.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Section } from '../ui/Section.tsx';

/** A section of the clinic details screen. */
export function SecurityRules(): ReactNode {
  const query = useApi(readSecurityRules, {});
  return (
    <Section title="Security" description="These hold for everyone on the team, you too.">
      <Loaded query={query}>
        {(rules) => (
          <ApiForm endpoint={updateSecurityRules} record={rules} submitLabel="Save security rules">
            <Field
              name="requiresTwoFactor"
              valuePropName="checked"
              extra={<WhoLacksIt people={rules.peopleWithoutTwoFactor} />}
            >
              <Checkbox>Require two-factor</Checkbox>
            </Field>
            <Field
              name="idleMinutes"
              label="Idle time-out"
              extra="Logs out a screen that nobody has touched for this long. Leave it empty for never."
            >
              <InputNumber controls={false} suffix="minutes" style={{ width: 160 }} />
            </Field>
          </ApiForm>
        )}
      </Loaded>
    </Section>
  );
}

function WhoLacksIt({ people }: { people: number }): ReactNode {
  const lacksItToo = useApi(readProfile, {}).data?.twoFactor.isOn === false;
  if (lacksItToo) {
    return (
      <p style={{ margin: 0 }}>
        First <Link to="/account">set it up for your own account</Link>.
      </p>
    );
  }
  if (people === 0) return 'Everyone has set it up.';
  return `${people === 1 ? '1 person has' : `${people} people have`} yet to set it up. While it is required, they can do nothing else.`;
}

import { Flex, QRCode, Typography } from 'antd';
import type { ReactNode } from 'react';
import {
  turnOnTwoFactor,
  type RecoveryCodes,
  type setUpTwoFactor,
} from '../../../../shared/contract/account.ts';
import type { Output } from '../../../../shared/contract/endpoint.ts';
import { CodeField } from '../../auth/fields.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';

export type Setup = Output<typeof setUpTwoFactor>;

interface Props {
  setup: Setup;
  onDone: (codes: RecoveryCodes) => void;
  onClose: () => void;
}

export function ScanSecret({ setup: { uri, secret }, ...drawer }: Props): ReactNode {
  return (
    <FormDrawer
      title="Add Kinehub to your app"
      submitLabel="Turn on"
      endpoint={turnOnTwoFactor}
      {...drawer}
    >
      <p style={{ marginTop: 0 }}>
        Scan this with an authenticator app, such as Aegis, Google Authenticator or your password
        manager. Then enter the code that it shows.
      </p>
      <Flex vertical align="center" gap={8} style={{ marginBottom: 16, textAlign: 'center' }}>
        {/* Dark on light in either theme, which is all that some scanners read. */}
        <QRCode
          type="svg"
          value={uri}
          size={220}
          color="#000"
          bgColor="#fff"
          aria-label="QR code of the key"
        />
        <span className="muted">Or type this key into the app:</span>
        <Typography.Text code copyable={{ text: secret }}>
          {secret.replace(/.{4}(?!$)/g, '$& ')}
        </Typography.Text>
      </Flex>
      <CodeField name="totp" />
    </FormDrawer>
  );
}

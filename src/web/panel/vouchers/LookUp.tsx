import { Button, Space } from 'antd';
import { useState, type ReactNode } from 'react';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { lookUpVoucher } from '../../../shared/contract/vouchers.ts';
import { call } from '../../lib/api.ts';
import { CodeInput } from '../billing/parts/CodeInput.tsx';
import { voucherPath } from '../billing/paths.ts';

/** Opens the voucher that a client is holding out. */
export function LookUp(): ReactNode {
  const navigate = useNavigate();
  const [code, setCode] = useState('');
  const lookUp = useMutation({
    mutationFn: () => call(lookUpVoucher, { code }),
    onSuccess: ({ data }) => navigate(voucherPath(data.id)),
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (code.trim()) lookUp.mutate();
      }}
    >
      <Space.Compact>
        <CodeInput
          aria-label="Voucher code"
          style={{ width: 180 }}
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
        <Button htmlType="submit" loading={lookUp.isPending}>
          Look up
        </Button>
      </Space.Compact>
    </form>
  );
}

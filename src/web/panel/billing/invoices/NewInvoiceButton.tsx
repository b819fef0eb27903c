import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { INVOICES } from '../paths.ts';

export function NewInvoiceButton({ clientId }: { clientId?: string }): ReactNode {
  const navigate = useNavigate();
  const path = `${INVOICES}/new${clientId ? `?client=${clientId}` : ''}`;
  return (
    <Button
      type={clientId ? 'default' : 'primary'}
      icon={<PlusOutlined aria-hidden />}
      onClick={() => void navigate(path)}
    >
      New invoice
    </Button>
  );
}

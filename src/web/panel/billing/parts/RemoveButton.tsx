import { CloseOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';

export function RemoveButton({ name, onClick }: { name: string; onClick: () => void }): ReactNode {
  return (
    <Button
      type="text"
      aria-label={`Remove ${name}`}
      icon={<CloseOutlined aria-hidden />}
      onClick={onClick}
    />
  );
}

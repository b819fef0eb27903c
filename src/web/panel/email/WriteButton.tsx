import { EditOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useLinkClickHandler } from 'react-router';

export function WriteButton({
  to,
  label = 'Write an e-mail',
}: {
  to: string;
  label?: string;
}): ReactNode {
  const follow = useLinkClickHandler<HTMLElement>(to);
  return (
    <Button type="primary" href={to} icon={<EditOutlined aria-hidden />} onClick={follow}>
      {label}
    </Button>
  );
}

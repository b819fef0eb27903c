import { DownOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';

/** The rarer things to do, by their labels. Those that are false do not apply. */
export function MoreMenu({
  actions,
}: {
  actions: Record<string, false | (() => void)>;
}): ReactNode {
  const items = Object.entries(actions).flatMap(([label, onClick]) =>
    onClick ? [{ key: label, label, onClick }] : [],
  );
  if (items.length === 0) return null;
  return (
    <Dropdown trigger={['click']} autoFocus placement="bottomRight" menu={{ items }}>
      <Button icon={<DownOutlined aria-hidden />} iconPlacement="end">
        More
      </Button>
    </Dropdown>
  );
}

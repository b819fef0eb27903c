import { PlusOutlined } from '@ant-design/icons';
import { Button, Tabs } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { Page } from '../../ui/Page.tsx';
import { ChooseClient } from '../ChooseClient.tsx';
import { newProgrammePath } from '../paths.ts';
import { ProgrammeList } from '../ProgrammeList.tsx';
import { RequestDrawer } from './RequestDrawer.tsx';
import { RequestQueue } from './RequestQueue.tsx';

export default function Requests(): ReactNode {
  const navigate = useNavigate();
  const [{ tab }, setAddress] = useUrlState({ tab: 'requests' });
  const [adding, setAdding] = useState<'request' | 'programme'>();
  const close = (): void => setAdding(undefined);

  const newRequest = <Button onClick={() => setAdding('request')}>Take a request</Button>;
  const newProgramme = (
    <Button
      type="primary"
      icon={<PlusOutlined aria-hidden />}
      onClick={() => setAdding('programme')}
    >
      New programme
    </Button>
  );
  return (
    <Page
      title="Programme requests"
      actions={
        <>
          {newRequest}
          {newProgramme}
        </>
      }
    >
      <Tabs
        activeKey={tab === 'programmes' ? tab : 'requests'}
        onChange={(key) => setAddress({ tab: key })}
        destroyOnHidden
        items={[
          { key: 'requests', label: 'Requests', children: <RequestQueue add={newRequest} /> },
          {
            key: 'programmes',
            label: 'All programmes',
            children: <ProgrammeList add={newProgramme} />,
          },
        ]}
      />
      {adding === 'request' && <RequestDrawer onClose={close} />}
      {adding === 'programme' && (
        <ChooseClient onChosen={(id) => void navigate(newProgrammePath(id))} onClose={close} />
      )}
    </Page>
  );
}

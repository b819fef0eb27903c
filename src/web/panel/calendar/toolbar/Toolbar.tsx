import {
  EllipsisOutlined,
  EyeInvisibleOutlined,
  EyeOutlined,
  PlusOutlined,
} from '@ant-design/icons';
import { Button, Dropdown, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { turnPage, VIEW_NAMES, VIEWS } from '../diary/dates.ts';
import { useNow } from '../diary/use-clinic-time.ts';
import type { Prefer, Preferences } from '../use-preferences.ts';
import type { ViewProps } from '../views/view-props.ts';
import { DateNavigator } from './DateNavigator.tsx';
import { KeysHelp } from './KeysHelp.tsx';
import { PractitionerChoice } from './PractitionerChoice.tsx';
import styles from './toolbar.module.css';
import { useLetterKeys } from './use-letter-keys.ts';

interface Props extends Pick<ViewProps, 'address' | 'dates' | 'resources' | 'goTo' | 'open'> {
  preferences: Preferences;
  prefer: Prefer;
}

export function Toolbar(props: Props): ReactNode {
  const { address, resources, preferences, prefer, goTo, open } = props;
  const { view, date } = address;
  const { hideNames, showCancelled, letterKeys } = preferences;
  const [today, navigate] = [useNow().date, useNavigate()];
  const [showsKeys, setShowsKeys] = useState(false);
  const practitioners = resources.practitioners.filter(({ active }) => active);
  const views = VIEWS.filter((name) => name !== 'rooms' || resources.rooms.length > 0);
  const canBook = practitioners.length > 0;

  const chosen = practitioners.filter(({ id }) => !preferences.hiddenIds.includes(id));
  const inView =
    view === 'week' && address.who ? address.who : chosen.length === 1 ? chosen[0]?.id : undefined;
  const proposal = { date, practitionerId: inView };
  const book = (): void => open({ kind: 'new', proposal });
  const toggleNames = (): void => prefer({ hideNames: !hideNames });

  useLetterKeys(
    letterKeys
      ? {
          ...Object.fromEntries(views.map((name) => [name.charAt(0), () => goTo({ view: name })])),
          n: canBook ? book : undefined,
          t: () => goTo({ date: today }),
          j: () => goTo({ date: turnPage(view, date, 1) }),
          k: () => goTo({ date: turnPage(view, date, -1) }),
          h: toggleNames,
          '?': () => setShowsKeys(true),
        }
      : {},
  );

  const more = [
    {
      label: 'Add time off…',
      disabled: !canBook,
      onClick: () => open({ kind: 'time off', proposal: { ...proposal, kind: 'LEAVE' } }),
    },
    { label: 'Wait list', onClick: () => void navigate('/appointments/wait-list') },
    {
      label: showCancelled ? 'Hide cancelled' : 'Show cancelled',
      onClick: () => prefer({ showCancelled: !showCancelled }),
    },
    { label: 'Print the day sheet', onClick: () => void setTimeout(() => window.print()) },
    { label: 'Keys and marks', onClick: () => setShowsKeys(true) },
  ];

  return (
    <div className={`${styles.toolbar} no-print`}>
      <DateNavigator {...props} />
      <Segmented
        aria-label="View"
        className={styles.views}
        value={view}
        options={views.map((name) => ({ value: name, label: VIEW_NAMES[name] }))}
        onChange={(name) => goTo({ view: name })}
      />
      <div className={styles.tools}>
        {(practitioners.length > 1 || chosen.length < practitioners.length) && (
          <PractitionerChoice {...props} practitioners={practitioners} />
        )}
        <Button
          aria-label="Hide names"
          aria-pressed={hideNames}
          title={hideNames ? 'Names are hidden (H)' : 'Hide names (H)'}
          color={hideNames ? 'primary' : 'default'}
          variant={hideNames ? 'filled' : 'outlined'}
          icon={hideNames ? <EyeInvisibleOutlined aria-hidden /> : <EyeOutlined aria-hidden />}
          onClick={toggleNames}
        />
        <Dropdown
          trigger={['click']}
          autoFocus
          menu={{ items: more.map((item, key) => ({ ...item, key })) }}
        >
          <Button aria-label="More" aria-haspopup="menu" icon={<EllipsisOutlined aria-hidden />} />
        </Dropdown>
        <Button
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          disabled={!canBook}
          onClick={book}
        >
          New
        </Button>
      </div>
      {showsKeys && (
        <KeysHelp letterKeys={letterKeys} prefer={prefer} onClose={() => setShowsKeys(false)} />
      )}
    </div>
  );
}

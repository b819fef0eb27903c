import { TeamOutlined } from '@ant-design/icons';
import { Button, Checkbox, Flex } from 'antd';
import type { ReactNode } from 'react';
import type { Practitioner } from '../../../../shared/contract/team.ts';
import { fullName } from '../../../../shared/names.ts';
import type { Prefer, Preferences } from '../use-preferences.ts';
import { PopoverButton } from './PopoverButton.tsx';
import styles from './toolbar.module.css';

interface Props {
  practitioners: Practitioner[];
  preferences: Preferences;
  prefer: Prefer;
}

export function PractitionerChoice({ practitioners, preferences, prefer }: Props): ReactNode {
  const { hiddenIds, onlyWorking } = preferences;
  const ids = practitioners.map(({ id }) => id);
  const shown = ids.filter((id) => !hiddenIds.includes(id));
  const show = (chosen: string[]): void =>
    prefer({ hiddenIds: ids.filter((id) => !chosen.includes(id)) });
  const isEveryone = shown.length === ids.length;
  const summary = isEveryone ? 'Everyone' : `${shown.length} of ${ids.length}`;

  const row = (practitioner: Practitioner): ReactNode => {
    const { id } = practitioner;
    return (
      <Flex key={id} justify="space-between" align="center" gap={16}>
        <Checkbox
          checked={shown.includes(id)}
          onChange={({ target }) =>
            show(target.checked ? [...shown, id] : shown.filter((other) => other !== id))
          }
        >
          {fullName(practitioner)}
        </Checkbox>
        <Button
          type="link"
          size="small"
          aria-label={`Only ${fullName(practitioner)}`}
          onClick={() => show([id])}
        >
          Only
        </Button>
      </Flex>
    );
  };

  return (
    <PopoverButton
      label="Practitioners"
      aria-label={`Practitioners: ${summary}`}
      icon={<TeamOutlined aria-hidden />}
      content={() => (
        <div className={styles.choices}>
          <Checkbox
            checked={isEveryone}
            indeterminate={!isEveryone && shown.length > 0}
            onChange={() => show(isEveryone ? [] : ids)}
          >
            Everyone
          </Checkbox>
          {practitioners.map(row)}
          <hr />
          <Checkbox
            checked={onlyWorking}
            onChange={({ target }) => prefer({ onlyWorking: target.checked })}
          >
            Leave out those who are not working
          </Checkbox>
        </div>
      )}
    >
      <span>{summary}</span>
    </PopoverButton>
  );
}

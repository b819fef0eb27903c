import { Switch } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { AutomaticKind } from '../../../shared/automatic-mail/kinds.ts';
import {
  updateAutomaticMail,
  type AutomaticMail,
} from '../../../shared/contract/automatic-mail.ts';
import { MAIL_KIND_NAMES } from '../../../shared/mail-kinds.ts';
import { useAction } from '../../lib/use-action.ts';
import { Row } from '../ui/Rows.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';
import styles from './automatic-mail.module.css';
import { isBuiltIn, whenItGoes } from './words.ts';

export const slugOf = (kind: AutomaticKind): string => kind.toLowerCase().replace('_', '-');

export function KindRow({ mail, path }: { mail: AutomaticMail; path: string }): ReactNode {
  const { id, version } = mail;
  const name = MAIL_KIND_NAMES[id];
  const toggle = useAction(updateAutomaticMail);
  const isAhead = toggle.isPending || (toggle.data?.version ?? 0) > version;
  const isOn = isAhead ? toggle.variables?.enabled : mail.enabled;
  return (
    <Row
      name={
        <>
          {name} {!isBuiltIn(mail, mail.builtIn) && <StatusTag>Your own wording</StatusTag>}
        </>
      }
      detail={whenItGoes(mail)}
    >
      <Link to={`${path}/${slugOf(id)}`} aria-label={`Edit ${name}`} className={styles.edit}>
        Edit
      </Link>
      <Switch
        aria-label={name}
        checked={isOn}
        onChange={(enabled) => toggle.mutate({ id, enabled })}
      />
      <span className={styles.state} aria-hidden>
        {isOn ? 'On' : 'Off'}
      </span>
    </Row>
  );
}

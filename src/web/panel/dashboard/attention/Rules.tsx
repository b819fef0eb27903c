import { QuestionCircleOutlined } from '@ant-design/icons';
import { Button, Modal } from 'antd';
import { Fragment, useState, type ReactNode } from 'react';
import { PAIN_RULE } from '../../../../shared/adherence/pain.ts';
import { NEAR_DAYS, NEAR_SESSIONS } from '../../../../shared/case-limits.ts';
import {
  ATTENTION_RULES,
  REASON_KINDS,
  type ReasonKind,
} from '../../../../shared/contract/attention.ts';
import { StatusTag } from '../../ui/StatusTag.tsx';
import styles from './attention.module.css';
import { KINDS } from './reason-words.ts';

const { inCare, outcomeAfter, noSessionFor, missedDays, notesBack } = ATTENTION_RULES;

const RULES: Record<ReasonKind, string> = {
  PAIN: `A rating from home reached the programme’s threshold or rose by ${PAIN_RULE.rise} or more, and nobody has marked it as seen.`,
  OUTCOME: `A score is worse by the amount that matters, or none has improved by that much in ${outcomeAfter} days or more.`,
  EXERCISES: `Someone who used to report sessions has done none for ${noSessionFor} days, and has missed ${missedDays} days that asked for one.`,
  REQUEST: 'Nobody has begun to answer their request for a programme.',
  COVER: `At most ${NEAR_SESSIONS} visits of the case’s cap are unused, more is booked than it allows, or the case expires within ${NEAR_DAYS} days.`,
  NO_NEXT: 'The case is open, but there is no appointment, recall or place on the wait list.',
  NOTE: `A one-to-one visit in the last ${notesBack} days has no signed note, or any visit’s note is still a draft.`,
  INVOICE: 'An invoice for your work is past its due date.',
};

export function Rules(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const title = 'Who is listed, and why';
  return (
    <>
      <Button
        size="small"
        type="text"
        aria-label={title}
        title={title}
        icon={<QuestionCircleOutlined aria-hidden />}
        onClick={() => setOpen(true)}
      />
      <Modal open={isOpen} title={title} width={620} footer={null} onCancel={() => setOpen(false)}>
        <dl className={styles.rules}>
          {REASON_KINDS.map((kind) => (
            <Fragment key={kind}>
              <dt>
                <StatusTag tone={KINDS[kind].tone}>{KINDS[kind].name}</StatusTag>
              </dt>
              <dd>{RULES[kind]}</dd>
            </Fragment>
          ))}
        </dl>
        <p className="muted">
          Cases and programmes that have been quiet for {inCare} days are left out, as is imported
          history. While a colleague is on leave or sick, their clients are on your list too. A
          snooze is yours alone, and ends early if there is a new reason.
        </p>
      </Modal>
    </>
  );
}

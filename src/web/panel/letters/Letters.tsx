import { ArrowLeftOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Case } from '../../../shared/contract/cases.ts';
import type { Client } from '../../../shared/contract/clients.ts';
import type { Letter } from '../../../shared/contract/letters.ts';
import { dotted } from '../../../shared/words.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { CaseFilter } from '../cases/CaseFilter.tsx';
import { likelyCase } from '../cases/use-cases.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { LinkButton } from '../ui/LinkButton.tsx';
import { useFormat, useMe } from '../ui/me.ts';
import { RowButton } from '../ui/RowButton.tsx';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';
import { UnsentTag } from '../unsent/UnsentTag.tsx';
import { WithKept } from '../unsent/WithKept.tsx';
import type { Typed } from './letter-draft.ts';
import { LetterEditor } from './LetterEditor.tsx';
import styles from './letters.module.css';
import { LetterView } from './LetterView.tsx';
import { NewLetterDialog } from './NewLetterDialog.tsx';

interface Props {
  client: Client;
  letters: Letter[];
  cases: Case[];
}

export function Letters(props: Props): ReactNode {
  const [address, setAddress] = useUrlState({ letter: '' });
  const { membershipId } = useMe();
  const open = (letter: string): void => setAddress({ letter });
  const letter = props.letters.find(({ id }) => id === address.letter);
  if (!letter) return <LetterList {...props} onOpen={open} />;

  const isEditable = letter.status === 'DRAFT' && letter.authorId === membershipId;
  return (
    <Flex vertical gap={8} className={styles.letter}>
      <RowButton onClick={() => open('')}>
        <ArrowLeftOutlined aria-hidden /> All letters
      </RowButton>
      {/* Read again when it becomes final, for what that may have left out. */}
      <WithKept<Typed> key={letter.id + letter.status} documentId={letter.id}>
        {(keeping) =>
          isEditable ? (
            <LetterEditor letter={letter} onClose={() => open('')} {...keeping} />
          ) : (
            <LetterView letter={letter} onOpen={open} {...keeping} />
          )
        }
      </WithKept>
    </Flex>
  );
}

function LetterList(props: Props & { onOpen: (id: string) => void }): ReactNode {
  const { client, letters, cases, onOpen } = props;
  const [address, setAddress] = useUrlState({ case: '' });
  const [isAdding, setAdding] = useState(false);
  const [format, me] = [useFormat(), useMe()];
  const shownCase = cases.find(({ id }) => id === address.case);
  const shown = letters.filter(({ caseId }) => !shownCase || caseId === shownCase.id);

  const row = (letter: Letter): ReactNode => (
    <Row
      key={letter.id}
      name={
        <RowButton onClick={() => onOpen(letter.id)}>{letter.subject || 'No subject'}</RowButton>
      }
      detail={dotted(
        format.date(letter.finalisedAt ?? letter.updatedAt),
        letter.addressee && `To ${letter.addressee.split('\n')[0]}`,
        `From ${letter.authorName}`,
        cases.find(({ id }) => id === letter.caseId)?.complaint,
      )}
    >
      <UnsentTag documentId={letter.id} />
      {letter.finalisedAt ? (
        <StatusTag tone="success">Final</StatusTag>
      ) : (
        <StatusTag tone="warning">Draft</StatusTag>
      )}
    </Row>
  );
  const actions = (
    <Flex gap={8} wrap justify="flex-end" className={styles.actions}>
      <CaseFilter
        cases={cases}
        value={shownCase?.id ?? ''}
        onChange={(id) => setAddress({ case: id })}
      />
      <LinkButton to="/clients/letter-templates">Templates</LinkButton>
      <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setAdding(true)}>
        New letter
      </Button>
    </Flex>
  );
  return (
    <Section title="Letters" actions={actions}>
      {shown.length > 0 ? (
        <Rows>{shown.map(row)}</Rows>
      ) : (
        <EmptyState title={shownCase ? 'No letters on this case' : 'No letters yet'}>
          A new letter to a doctor or insurer fills in the visits and the change in outcomes for
          you.
        </EmptyState>
      )}
      {isAdding && (
        <NewLetterDialog
          client={client}
          onCase={shownCase ?? likelyCase(cases, me.membershipId) ?? cases[0]}
          onStarted={onOpen}
          onClose={() => setAdding(false)}
        />
      )}
    </Section>
  );
}

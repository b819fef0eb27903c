import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ProgrammeSummary } from '../../../shared/contract/programmes.ts';
import { datesInWords } from '../../../shared/programmes/words.ts';
import { dotted } from '../../../shared/words.ts';
import { useFormat } from '../ui/me.ts';
import { Row, Rows } from '../ui/Rows.tsx';
import { pathOf } from './paths.ts';
import { ProgrammeTags } from './ProgrammeTags.tsx';
import { sizeInWords } from './words.ts';

interface Props {
  programmes: ProgrammeSummary[];
  /** What tells these programmes apart, ahead of their size and dates. */
  detail: (programme: ProgrammeSummary) => string | null;
  /** Shown below a programme's details. */
  below?: (programme: ProgrammeSummary) => ReactNode;
  empty?: string;
}

export function ProgrammeRows({ programmes, detail, below, empty }: Props): ReactNode {
  const format = useFormat();
  return (
    <Rows empty={empty}>
      {programmes.map((programme) => (
        <Row
          key={programme.id}
          name={<Link to={pathOf(programme)}>{programme.title || 'Untitled'}</Link>}
          detail={
            <>
              {dotted(
                detail(programme),
                sizeInWords(programme.exercises),
                datesInWords(programme, format.date),
              )}
              {below?.(programme)}
            </>
          }
        >
          <ProgrammeTags programme={programme} />
        </Row>
      ))}
    </Rows>
  );
}

import { Alert } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { listNotes, type Note } from '../../../shared/contract/notes.ts';
import { isBlank, OTHER_NOTES } from '../../../shared/note-rules.ts';
import { queryClient } from '../../lib/query-client.ts';
import { useStore } from '../../lib/store.ts';
import { apiKey } from '../../lib/use-api.ts';
import { Section } from '../ui/Section.tsx';
import type { Keeping } from '../unsent/WithKept.tsx';
import { BodyChartInput } from './body-chart/BodyChartInput.tsx';
import { CopyFromLastTime } from './CopyFromLastTime.tsx';
import type { Kept } from './draft/kept.ts';
import { draftOf } from './draft/open-drafts.ts';
import { DraftDetails } from './DraftDetails.tsx';
import { DraftFooter } from './DraftFooter.tsx';
import styles from './notes.module.css';
import { TextField } from './TextField.tsx';

export function DraftEditor({
  note,
  keeper,
  found,
  onDeleted,
}: Keeping<Kept> & { note: Note; onDeleted: () => void }): ReactNode {
  const [draft] = useState(() => draftOf(note, keeper));
  const { content, wasMerged } = useStore(draft.view);
  const { sections } = content;
  const startsEmpty = isBlank(note);

  useEffect(() => draft.follow(note), [draft, note]);
  useEffect(() => {
    for (const { slot, kept } of found) if ('draft' in kept) draft.recover(slot, kept.draft);
  }, [draft, found]);
  // Typing is announced to nobody, so the lists catch up when the editor is left.
  useEffect(
    () => () =>
      void draft.save().then(() => queryClient.invalidateQueries({ queryKey: apiKey(listNotes) })),
    [draft],
  );

  return (
    <Section
      title={content.title}
      description={note.begunByName && `Begun by ${note.begunByName}`}
      actions={<CopyFromLastTime note={note} draft={draft} />}
    >
      <div className={styles.note} onBlur={() => void draft.save()}>
        {wasMerged && (
          <Alert
            type="info"
            showIcon
            title="This note was also changed in another tab. Both are kept: read it over before you sign."
            style={{ marginBottom: 12 }}
          />
        )}
        <DraftDetails note={note} draft={draft} />
        <div className={`${styles.columns} ${styles.editing}`}>
          <div>
            {sections.map(({ heading, hint, text }, index) => (
              <TextField
                key={heading}
                {...{ label: heading, hint, text }}
                rows={3}
                autoFocus={startsEmpty && index === 0}
                onChange={(text) =>
                  draft.change({
                    sections: sections.map((each, at) => (at === index ? { ...each, text } : each)),
                  })
                }
              />
            ))}
            <TextField
              label={sections.length > 0 ? OTHER_NOTES : 'Note'}
              rows={sections.length > 0 ? 1 : 12}
              text={content.text}
              onChange={(text) => draft.change({ text })}
            />
          </div>
          <BodyChartInput marks={content.marks} onChange={(marks) => draft.change({ marks })} />
        </div>
        <DraftFooter id={note.id} draft={draft} onDeleted={onDeleted} />
      </div>
    </Section>
  );
}

import { FilePdfOutlined } from '@ant-design/icons';
import { Button, Drawer } from 'antd';
import type { ReactNode } from 'react';
import { downloadForm, type FilledForm } from '../../../shared/contract/forms.ts';
import {
  answerInWords,
  answerTo,
  scoreInWords,
  scoreOf,
  signedInWords,
} from '../../../shared/form-rules.ts';
import { SignatureDrawing } from '../../lib/SignatureDrawing.tsx';
import { useDownload } from '../../lib/use-action.ts';
import { FormHeading } from '../ui/Field.tsx';
import { useFormat } from '../ui/me.ts';
import { useReturnFocus } from '../ui/use-return-focus.ts';
import styles from './forms.module.css';

export function FilledFormDrawer({
  form,
  onClose,
}: {
  form: FilledForm;
  onClose: () => void;
}): ReactNode {
  const { id, name, questions, answers, signature, submittedAt } = form;
  useReturnFocus();
  const format = useFormat();
  const download = useDownload(downloadForm);
  const score = scoreOf(form);
  return (
    <Drawer open title={name} size={600} onClose={onClose}>
      <Button
        icon={<FilePdfOutlined aria-hidden />}
        style={{ float: 'right' }}
        loading={download.isPending}
        onClick={() => download.mutate({ id })}
      >
        PDF
      </Button>
      <p className="muted" style={{ margin: '6px 0 16px' }}>
        Filled in {format.dateTime(submittedAt)}
      </p>
      {score && <h2>{scoreInWords(score, format)}</h2>}
      {questions.map((question) => {
        if (question.kind === 'HEADING')
          return <FormHeading key={question.id}>{question.label}</FormHeading>;
        const words = answerInWords(question, answers, format);
        return (
          <div key={question.id} className={styles.answer}>
            <div className="muted">{question.label}</div>
            {question.kind === 'CONSENT' && <div>{question.help}</div>}
            {answerTo(answers, question) === undefined ? (
              <em className="muted">{words}</em>
            ) : (
              <strong>{words}</strong>
            )}
          </div>
        );
      })}
      {signature && (
        <div className={styles.answer}>
          {signature.strokes.length > 0 && (
            <SignatureDrawing aria-label="Signature" width={240} strokes={signature.strokes} />
          )}
          <div>{signedInWords(signature, submittedAt, format)}</div>
        </div>
      )}
    </Drawer>
  );
}

import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import {
  listFormTemplates,
  updateFormTemplate,
  type FormTemplate,
} from '../../../shared/contract/forms.ts';
import { scoreOf } from '../../../shared/form-rules.ts';
import { counted, dotted } from '../../../shared/words.ts';
import { TemplateList } from '../notes/templates/TemplateList.tsx';

function describe({ questions, needsSignature }: FormTemplate): string {
  const asked = questions.filter(({ kind }) => kind !== 'HEADING');
  return dotted(
    counted(asked.length, 'question'),
    scoreOf({ questions, answers: [] }) && 'scored',
    needsSignature && 'signed',
  );
}

export default function FormTemplates(): ReactNode {
  const navigate = useNavigate();
  return (
    <TemplateList<FormTemplate>
      title="Forms"
      subtitle="The two that come with Kinehub are model-written: check them against your own practice and law."
      newLabel="New form"
      endpoints={[listFormTemplates, updateFormTemplate]}
      describe={describe}
      onOpen={(template) => void navigate(template?.id ?? 'new')}
    />
  );
}

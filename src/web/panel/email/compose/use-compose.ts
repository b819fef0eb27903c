import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { writeToClient } from '../../../../shared/contract/email.ts';
import type { Endpoint } from '../../../../shared/contract/endpoint.ts';
import {
  readAudience,
  writeToGroup,
  type Audience,
} from '../../../../shared/contract/group-mail.ts';
import { fieldsIn, MAIL_FIELDS } from '../../../../shared/merge-fields.ts';
import { counted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { confirm } from '../../ui/confirm.ts';
import { useApiForm, type ApiFormState, type Values } from '../../ui/use-api-form.ts';
import { useFormValues } from '../../ui/use-form-values.ts';
import { STARTER } from '../WordingFields.tsx';
import { groupOf, type Draft } from './draft.ts';

interface Composing {
  state: ApiFormState;
  draft: Draft;
  /** Who would get it, while it is to a group. */
  audience: UseQueryResult<Audience>;
}

export function useCompose(startClientId: string | undefined, startsAsGroup: boolean): Composing {
  const navigate = useNavigate();
  const [isGroup, setGroup] = useState(startsAsGroup);
  const state = useApiForm<Endpoint>({
    endpoint: isGroup ? writeToGroup : writeToClient,
    initialValues: {
      ...STARTER,
      to: startsAsGroup ? 'group' : 'client',
      clientId: startClientId,
      uploads: [],
    },
    toRequest(values) {
      const { subject, body, clientId, uploads } = values as unknown as Draft;
      const to = isGroup ? groupOf(values as unknown as Draft) : { clientId };
      return { ...to, subject, body, uploadIds: uploads.map(({ id }) => id) };
    },
    onDone(_result, { clientId }) {
      if (isGroup) void navigate('/email?tab=groups');
      else
        void navigate(
          clientId === startClientId ? `/clients/${startClientId}?tab=email` : '/email',
        );
    },
  });
  const draft = useFormValues<Draft>(state);
  const used = fieldsIn(`${draft.subject}\n${draft.body}`);
  const fields = MAIL_FIELDS.filter((field) => used.includes(field));
  const audience = useApi(readAudience, isGroup ? { ...groupOf(draft), fields } : null, {
    keepPrevious: true,
  });

  function submit(values: Values): void {
    if (!isGroup) return state.submit(values);
    confirm({
      title: `Send to ${counted(audience.data?.count ?? 0, 'client')}?`,
      text: 'Each gets a message of their own. What has left cannot be called back.',
      confirmLabel: 'Send',
      action: () => state.submit(values),
    });
  }
  function onValuesChange(changed: Values): void {
    if (changed.to) setGroup(changed.to === 'group');
    state.onValuesChange(changed);
  }
  return { state: { ...state, submit, onValuesChange }, draft, audience };
}

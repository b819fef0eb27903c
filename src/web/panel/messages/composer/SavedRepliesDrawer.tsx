import { Button, Drawer, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import * as contract from '../../../../shared/contract/saved-replies.ts';
import { act } from '../../../lib/use-action.ts';
import { Field } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';

interface Props {
  replies: contract.SavedReply[];
  onClose: () => void;
}

function remove({ id, name, text }: contract.SavedReply): void {
  act(contract.deleteSavedReply, { id }).then(
    () => toastWithUndo('Saved reply deleted', () => act(contract.addSavedReply, { name, text })),
    () => undefined,
  );
}

export function SavedRepliesDrawer({ replies, onClose }: Props): ReactNode {
  const [editedId, setEditedId] = useState<string>();
  const edited = replies.find(({ id }) => id === editedId);
  if (editedId)
    return (
      <FormDrawer
        title={edited ? 'Change the saved reply' : 'New saved reply'}
        endpoint={edited ? contract.updateSavedReply : contract.addSavedReply}
        record={edited}
        onClose={() => setEditedId(undefined)}
      >
        <Field name="name" label="Name" required />
        <Field
          name="text"
          label="Text"
          required
          extra="{{client.firstName}}, {{practitioner.name}} (your own) and {{clinic.name}} are filled in when it is used."
        >
          <Input.TextArea autoSize={{ minRows: 6 }} />
        </Field>
      </FormDrawer>
    );

  const add = (
    <Button type="primary" onClick={() => setEditedId('new')}>
      New saved reply
    </Button>
  );
  return (
    <Drawer open title="Saved replies" size={520} extra={add} onClose={onClose}>
      <Rows empty="Save the answers that you give often. The whole team can use them.">
        {replies.map((reply) => (
          <Row key={reply.id} name={reply.name} detail={reply.text}>
            <Button
              size="small"
              aria-label={`Change ${reply.name}`}
              onClick={() => setEditedId(reply.id)}
            >
              Change
            </Button>
            <Button size="small" aria-label={`Delete ${reply.name}`} onClick={() => remove(reply)}>
              Delete
            </Button>
          </Row>
        ))}
      </Rows>
    </Drawer>
  );
}

import { Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { createRoom, listRooms, updateRoom, type Room } from '../../../shared/contract/schedule.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { useApi } from '../../lib/use-api.ts';
import { ArchiveButton } from '../ui/ArchiveButton.tsx';
import { Field } from '../ui/Field.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';

export function Rooms(): ReactNode {
  const query = useApi(listRooms, { includeArchived: true, pageSize: LIMITS.pageSize });
  const [drawer, setDrawer] = useState<{ id?: string }>();
  const room = query.data?.items.find(({ id }) => id === drawer?.id);
  return (
    <Section
      title="Rooms"
      description="A room takes one appointment or class at a time."
      actions={<Button onClick={() => setDrawer({})}>Add a room</Button>}
    >
      <Loaded query={query}>
        {({ items }) => (
          <Rows empty="No rooms. Add them only if practitioners have to share.">
            {items.map((each) => (
              <RoomRow key={each.id} room={each} onRename={() => setDrawer({ id: each.id })} />
            ))}
          </Rows>
        )}
      </Loaded>
      {drawer && (
        <FormDrawer
          title={room ? 'Rename room' : 'New room'}
          endpoint={room ? updateRoom : createRoom}
          record={room}
          onClose={() => setDrawer(undefined)}
        >
          <Field name="name" label="Name" required>
            <Input autoComplete="off" autoFocus />
          </Field>
        </FormDrawer>
      )}
    </Section>
  );
}

function RoomRow({ room, onRename }: { room: Room; onRename: () => void }): ReactNode {
  const { name, archived } = room;
  return (
    <Row
      name={name}
      detail={archived && 'Archived. It keeps its appointments, and takes no new ones.'}
    >
      <Button aria-label={`Rename ${name}`} onClick={onRename}>
        Rename
      </Button>
      <ArchiveButton thing="Room" record={room} endpoint={updateRoom} />
    </Row>
  );
}

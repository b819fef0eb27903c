import {
  ArrowDownOutlined,
  ArrowUpOutlined,
  DeleteOutlined,
  PlusOutlined,
} from '@ant-design/icons';
import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { randomId } from '../../../lib/random-id.ts';

interface Props<Item> {
  /** As "section". */
  thing: string;
  value: Item[];
  most: number;
  fresh: () => Item;
  onChange: (items: Item[]) => void;
  /** `buttons` move and remove the item. */
  children: (
    item: Item,
    tools: { name: string; change: (changes: Partial<Item>) => void; buttons: ReactNode },
  ) => ReactNode;
}

/** Items to add, edit, reorder and remove. */
export function OrderedList<Item>({
  thing,
  value,
  most,
  fresh,
  onChange,
  children,
}: Props<Item>): ReactNode {
  // Keys travel with their items, so that focus follows a move.
  const [keys, setKeys] = useState(() => value.map(randomId));
  const rows = value.map((item, index) => ({ item, key: keys[index] ?? String(index) }));
  function set(changed: typeof rows): void {
    setKeys(changed.map(({ key }) => key));
    onChange(changed.map(({ item }) => item));
  }

  return (
    <Flex vertical gap={8}>
      {rows.map((row, index) => {
        const name = `${thing} ${index + 1}`;
        const others = rows.filter((other) => other !== row);
        const moveTo = (at: number) => () =>
          set([...others.slice(0, at), row, ...others.slice(at)]);
        const change = (changes: Partial<Item>): void =>
          onChange(value.map((item, at) => (at === index ? { ...item, ...changes } : item)));
        const buttons = (
          <Flex>
            <Button
              type="text"
              aria-label={`Move ${name} up`}
              icon={<ArrowUpOutlined aria-hidden />}
              disabled={index === 0}
              onClick={moveTo(index - 1)}
            />
            <Button
              type="text"
              aria-label={`Move ${name} down`}
              icon={<ArrowDownOutlined aria-hidden />}
              disabled={index === others.length}
              onClick={moveTo(index + 1)}
            />
            <Button
              type="text"
              aria-label={`Remove ${name}`}
              icon={<DeleteOutlined aria-hidden />}
              onClick={() => set(others)}
            />
          </Flex>
        );
        return <div key={row.key}>{children(row.item, { name, change, buttons })}</div>;
      })}
      <div>
        <Button
          icon={<PlusOutlined aria-hidden />}
          disabled={rows.length >= most}
          onClick={() => set([...rows, { item: fresh(), key: randomId() }])}
        >
          Add {thing}
        </Button>
      </div>
    </Flex>
  );
}

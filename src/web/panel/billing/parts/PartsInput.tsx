import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { useFormat } from '../../ui/me.ts';
import { MoneyInput } from '../../ui/MoneyInput.tsx';
import styles from '../billing.module.css';
import type { Typed } from './inputs.tsx';

/** The ticked ids, each with the part that was typed for it, or undefined for the whole. */
export type Parts = Record<string, Typed<number> | undefined>;

export function problemWithParts(parts: Parts = {}): string | undefined {
  const isWrong = Object.values(parts).some(
    (part) => part !== undefined && !(typeof part === 'number' && part > 0),
  );
  return isWrong ? 'Enter an amount above zero for each one that is ticked' : undefined;
}

interface Props {
  items: { id: string; name: string; detail?: string; whole: number }[];
  value?: Parts;
  onChange?: (parts: Parts) => void;
}

/** Ticks some of several amounts, whole or in part. */
export function PartsInput({ items, value: parts = {}, onChange }: Props): ReactNode {
  const format = useFormat();
  const tickedCount = items.filter(({ id }) => id in parts).length;
  function tick(ids: string[], isTicked: boolean): void {
    const others = Object.entries(parts).filter(([id]) => !ids.includes(id));
    const ticked = isTicked ? ids.map((id) => [id, parts[id]] as const) : [];
    onChange?.(Object.fromEntries([...others, ...ticked]));
  }
  return (
    <div className={styles.parts}>
      {items.length > 2 && (
        <div>
          <Checkbox
            checked={tickedCount === items.length}
            onChange={({ target }) =>
              tick(
                items.map(({ id }) => id),
                target.checked,
              )
            }
          >
            All {items.length}
          </Checkbox>
        </div>
      )}
      {items.map(({ id, name, detail, whole }) => (
        <div key={id}>
          <Checkbox checked={id in parts} onChange={({ target }) => tick([id], target.checked)}>
            {name} <small className="muted">{detail}</small>
          </Checkbox>
          {id in parts ? (
            <MoneyInput
              aria-label={`Amount for ${name}`}
              suffix={null}
              styles={{ input: { textAlign: 'end' } }}
              style={{ flex: '0 0 104px', textAlign: 'end' }}
              value={parts[id] === undefined ? whole : parts[id]}
              onChange={(part) => onChange?.({ ...parts, [id]: part })}
            />
          ) : (
            <span className={`muted ${styles.amount}`}>{format.money(whole)}</span>
          )}
        </div>
      ))}
    </div>
  );
}

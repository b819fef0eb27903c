import { Flex, Input, Select, type GetRef } from 'antd';
import { useRef, type AriaAttributes, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { MERGE_FIELDS, type MergeField } from '../../../shared/merge-fields.ts';
import { optionsOf } from '../ui/options-of.ts';
import styles from './letters.module.css';

interface Props<Name extends string> extends AriaAttributes {
  id?: string;
  value?: string;
  onChange?: (text: string) => void;
  /** What a chosen merge field puts in the text. Nothing, if it cannot be chosen. */
  textFor: (field: Name) => string | undefined;
  /** The merge fields in words, if they are not a letter's. */
  names?: Record<Name, string>;
  insertLabel: string;
}

/** The body of a letter or template, with a way to put a merge field where the cursor is. */
export function LetterText<Name extends string = MergeField>(props: Props<Name>): ReactNode {
  const { id, value = '', onChange, textFor, insertLabel } = props;
  const { names = MERGE_FIELDS as Record<Name, string> } = props;
  const box = useRef<GetRef<typeof Input.TextArea>>(null);
  const options = optionsOf(names).filter((option) => textFor(option.value));

  function insert(field: Name): void {
    const area = box.current!.resizableTextArea!.textArea;
    const before = value.slice(0, area.selectionStart) + textFor(field)!;
    flushSync(() => onChange?.(before + value.slice(area.selectionEnd)));
    area.setSelectionRange(before.length, before.length);
    // After the select has taken the focus back, which it does on a choice.
    requestAnimationFrame(() => area.focus({ preventScroll: true }));
  }
  return (
    <Flex vertical gap={8}>
      <Input.TextArea
        ref={box}
        id={id}
        aria-describedby={props['aria-describedby']}
        aria-invalid={props['aria-invalid']}
        className={styles.text}
        autoSize={{ minRows: 12 }}
        value={value}
        onChange={({ target }) => onChange?.(target.value)}
      />
      <Select<Name | null>
        aria-label={insertLabel}
        placeholder={insertLabel}
        virtual={false}
        showSearch={{ optionFilterProp: 'label' }}
        style={{ maxWidth: 300 }}
        options={options}
        value={null}
        onChange={(field) => insert(field!)}
      />
    </Flex>
  );
}

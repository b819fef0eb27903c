import { useState, type ReactNode } from 'react';
import { Field } from '../../ui/Form.tsx';
import { Notice } from '../../ui/Notice.tsx';

interface Props {
  label: string;
  maxBytes: number;
  onChange: (file?: File) => void;
}

/** A phone offers its camera as well as its gallery. */
export function VideoInput({ label, maxBytes, onChange }: Props): ReactNode {
  const [isTooLarge, setTooLarge] = useState(false);
  const limit = `${maxBytes / 2 ** 20} MB`;
  function pick(input: HTMLInputElement): void {
    const file = input.files?.[0];
    const isOver = (file?.size ?? 0) > maxBytes;
    setTooLarge(isOver);
    if (isOver) input.value = '';
    onChange(isOver ? undefined : file);
  }
  return (
    <>
      <Field
        name="file"
        type="file"
        accept="video/*"
        label={label}
        hint={`Film the movement that troubles you, or pick a video of up to ${limit}. Only practitioners see it.`}
        onChange={({ target }) => pick(target as HTMLInputElement)}
      />
      {isTooLarge && (
        <Notice tone="danger">That video is larger than {limit}. Choose a shorter one.</Notice>
      )}
    </>
  );
}

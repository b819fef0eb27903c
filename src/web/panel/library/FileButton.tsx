import { Button, type ButtonProps } from 'antd';
import { useRef, type ReactNode } from 'react';

interface Props extends Omit<ButtonProps, 'onClick'> {
  accept: string;
  multiple?: boolean;
  onChoose: (files: [File, ...File[]]) => void;
}

export function FileButton({ accept, multiple, onChoose, ...button }: Props): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={chooser}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        style={{ display: 'none' }}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          if (first) onChoose([first, ...others]);
          target.value = '';
        }}
      />
      <Button {...button} onClick={() => chooser.current?.click()} />
    </>
  );
}

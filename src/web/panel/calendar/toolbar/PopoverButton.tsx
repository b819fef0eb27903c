import { DownOutlined } from '@ant-design/icons';
import { Button, Popover, type ButtonProps } from 'antd';
import { useState, type ReactNode } from 'react';

interface Props extends Omit<ButtonProps, 'content'> {
  /** Names the panel. */
  label: string;
  content: (close: () => void) => ReactNode;
}

const takeFocus = (panel: HTMLElement | null): void =>
  void requestAnimationFrame(() => panel?.focus({ preventScroll: true }));

/** A button with a small panel, which takes the focus and gives it back. */
export function PopoverButton({ label, content, children, ...button }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [trigger, setTrigger] = useState<HTMLElement | null>(null);
  function close(): void {
    setOpen(false);
    trigger?.focus();
  }
  return (
    <Popover
      open={isOpen}
      onOpenChange={setOpen}
      trigger="click"
      placement="bottom"
      arrow={false}
      destroyOnHidden
      content={
        <div
          ref={takeFocus}
          role="dialog"
          aria-label={label}
          tabIndex={-1}
          style={{ outline: 0 }}
          onKeyDown={({ key }) => key === 'Escape' && close()}
        >
          {content(close)}
        </div>
      }
    >
      <Button ref={setTrigger} aria-haspopup="dialog" aria-expanded={isOpen} {...button}>
        {children} <DownOutlined aria-hidden style={{ fontSize: 10 }} />
      </Button>
    </Popover>
  );
}

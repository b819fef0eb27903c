import { Button } from 'antd';
import toast from 'react-hot-toast';

/** Longer than other toasts, to leave time to notice the slip. */
const UNDO_MS = 8000;

export function toastWithUndo(message: string, undo: () => Promise<unknown>): void {
  function onUndo(id: string): void {
    toast.dismiss(id);
    // A refusal has had its own toast from the API client.
    undo().then(
      () => toast.success('Undone'),
      () => undefined,
    );
  }
  toast.success(
    ({ id }) => (
      <span>
        {message}
        <Button type="link" size="small" onClick={() => onUndo(id)}>
          Undo
        </Button>
      </span>
    ),
    { duration: UNDO_MS },
  );
}

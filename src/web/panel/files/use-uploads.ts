import { useRef, useState } from 'react';
import toast from 'react-hot-toast';
import { addFile } from '../../../shared/contract/files.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { act } from '../../lib/use-action.ts';
import { useUnsavedChanges } from '../ui/unsaved-changes.ts';

export const MOST_MEGABYTES = LIMITS.documentBytes / 2 ** 20;

export interface Upload {
  id: number;
  file: File;
  clinical: boolean;
  progress: number;
  problem?: string;
}

interface Uploads {
  /** Those under way, and those that failed. */
  uploads: Upload[];
  add: (files: File[], clinical: boolean) => void;
  retry: (upload: Upload) => void;
  dismiss: (upload: Upload) => void;
}

export function useUploads(clientId: string): Uploads {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const lastId = useRef(0);
  const queue = useRef(Promise.resolve());
  useUnsavedChanges(() => uploads.some(({ problem }) => !problem));

  const change = ({ id }: Upload, changes: Partial<Upload>): void =>
    setUploads((all) => all.map((each) => (each.id === id ? { ...each, ...changes } : each)));
  const dismiss = ({ id }: Upload): void =>
    setUploads((all) => all.filter((each) => each.id !== id));

  async function send(upload: Upload): Promise<void> {
    const { file, clinical } = upload;
    if (file.size > LIMITS.documentBytes) {
      throw new Error(`The file is larger than ${MOST_MEGABYTES} MB.`);
    }
    const onProgress = (progress: number): void => change(upload, { progress });
    await act(addFile, { id: clientId, clinical }, { file, onProgress, quiet: true });
    dismiss(upload);
    toast.success(`${file.name} is added`);
  }

  // One after another, which leaves the browser connections for the rest of the page.
  function retry(upload: Upload): void {
    change(upload, { progress: 0, problem: undefined });
    queue.current = queue.current
      .then(() => send(upload))
      .catch(({ message }: Error) => change(upload, { problem: message }));
  }

  function add(files: File[], clinical: boolean): void {
    const added = files.map((file) => ({ id: ++lastId.current, file, clinical, progress: 0 }));
    setUploads((all) => [...all, ...added]);
    added.forEach(retry);
  }
  return { uploads, add, retry, dismiss };
}

import { useState } from 'react';
import type { ApiError } from '../../../../shared/errors.ts';

/**
 * The version to send with a change to a record that is kept current: the one that the typing began
 * on, and, once the form has told of a colleague's change, the newest.
 */
export function useEditedVersion(record: { version: number } | undefined): {
  version: number | undefined;
  onRefused: (error: ApiError) => void;
} {
  const [first] = useState(record?.version);
  const [wasTold, setTold] = useState(false);
  return {
    version: wasTold ? record?.version : first,
    onRefused: ({ body }) => void (body.code === 'STALE_VERSION' && setTold(true)),
  };
}

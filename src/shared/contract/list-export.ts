import type { Permission } from '../permissions.ts';
import type { Endpoint } from './endpoint.ts';
import { ExportFormat, Nothing } from './fields.ts';

/** The endpoint that saves all pages of a list, under the list's own filters. */
export function exportOf({ path, input, permission, exportedWith }: Endpoint): Endpoint {
  if (!exportedWith) throw new Error(`${path} names no permission for its export`);
  return {
    method: 'GET',
    path: `exports/${path}`,
    summary: `All that GET ${path} finds, as CSV or Excel`,
    permission: exportedWith,
    alsoNeeds: [permission as Permission],
    input: input.omit({ page: true, pageSize: true }).extend({ format: ExportFormat }),
    output: Nothing,
    download: 'application/octet-stream',
  };
}

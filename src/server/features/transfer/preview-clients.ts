import type { ClientsPreview, ReadOptions } from '../../../shared/contract/transfer.ts';
import type { Scope } from '../../platform/http/route.ts';
import { withClientFile } from './clients/client-file.ts';
import { readSettings } from './clients/read-settings.ts';
import { rehearse } from './clients/rehearse.ts';
import { inTurn } from './in-turn.ts';

export async function previewClients(scope: Scope, options: ReadOptions): Promise<ClientsPreview> {
  const source = { key: scope.upload().key, settings: await readSettings(scope, options) };
  // Each correction on the screen asks for another, and a large file takes much memory.
  return inTurn(`preview:${scope.clinic.id}`, () =>
    withClientFile(scope.storage, source, async (file) => {
      const { obstacle, ...summary } = file.summary;
      return {
        ...summary,
        obstacle: obstacle && { code: obstacle.code, message: obstacle.message },
        outcome: obstacle ? null : await rehearse(scope.transaction, file),
      };
    }),
  );
}

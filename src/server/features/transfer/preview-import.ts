import type { FilePreview } from '../../../shared/contract/import-results.ts';
import type { Importer, ImportScope } from './importer.ts';
import { inTurn } from './in-turn.ts';
import { rehearse } from './rehearse.ts';

export async function previewImport<Options, Settings, Preview extends FilePreview>(
  scope: ImportScope,
  importer: Importer<Options, Settings, Preview>,
  options: Options,
): Promise<Preview> {
  const { storage, transaction } = scope;
  const settings = await importer.settle(scope, options);
  // Each correction on the screen asks for another, and a large file takes much memory.
  return inTurn(`preview:${scope.clinic.id}`, () =>
    importer.open({ storage, transaction, key: scope.upload().key, settings }, async (file) => {
      const { obstacle } = file.summary;
      return {
        ...(file.summary as unknown as Preview),
        obstacle: obstacle && { code: obstacle.code, message: obstacle.message },
        outcome: obstacle ? null : await rehearse(transaction, file),
      };
    }),
  );
}

import * as contract from '../../../shared/contract/files.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, route } from '../../platform/http/route.ts';
import { addFile } from './add-file.ts';
import { linkToFile } from './link-to-file.ts';
import { listFiles } from './list-files.ts';
import { updateFile } from './update-file.ts';

export const files: Feature = {
  routes: [
    route(contract.listFiles, listFiles),
    longRoute(contract.addFile, addFile),
    route(contract.updateFile, updateFile),
    route(contract.linkToFile, linkToFile),
  ],
};

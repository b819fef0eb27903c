import * as contract from '../../../shared/contract/recalls.ts';
import type { Feature } from '../../platform/feature.ts';
import { route } from '../../platform/http/route.ts';
import { exportRoute } from '../../platform/list-export.ts';
import { addRecall } from './add-recall.ts';
import { recallColumns } from './export-columns.ts';
import { listRecalls } from './list-recalls.ts';
import { updateRecall } from './update-recall.ts';

export const recalls: Feature = {
  routes: [
    route(contract.listRecalls, listRecalls),
    exportRoute(contract.listRecalls, listRecalls, recallColumns),
    route(contract.addRecall, addRecall),
    route(contract.updateRecall, updateRecall),
  ],
};

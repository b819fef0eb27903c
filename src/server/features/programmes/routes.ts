import * as categories from '../../../shared/contract/programme-categories.ts';
import * as requests from '../../../shared/contract/programme-requests.ts';
import * as contract from '../../../shared/contract/programmes.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, route } from '../../platform/http/route.ts';
import { exportRoute, longExportRoute } from '../../platform/list-export.ts';
import { activateProgramme } from './activate-programme.ts';
import { createCategory } from './categories/create-category.ts';
import { listCategories } from './categories/list-categories.ts';
import { orderCategories } from './categories/order-categories.ts';
import { updateCategory } from './categories/update-category.ts';
import { createProgramme } from './create-programme.ts';
import { deleteProgramme } from './delete-programme.ts';
import { discardChanges } from './discard-changes.ts';
import { programmeColumns } from './export-columns.ts';
import { listProgrammes, programmesToExport } from './list-programmes.ts';
import { listVersions } from './list-versions.ts';
import { printProgramme } from './print/print-programme.ts';
import { readCopy } from './read-copy.ts';
import { openProgramme } from './read-programme.ts';
import { answerRequest } from './requests/answer-request.ts';
import { createRequest } from './requests/create-request.ts';
import { declineRequest } from './requests/decline-request.ts';
import { requestColumns } from './requests/export-columns.ts';
import { listRequests } from './requests/list-requests.ts';
import { openRequest } from './requests/open-request.ts';
import { reopenRequest } from './requests/reopen-request.ts';
import { updateRequest } from './requests/update-request.ts';
import { saveAsTemplate } from './save-as-template.ts';
import { saveDraft } from './save-draft.ts';
import { setProgrammeStatus } from './set-programme-status.ts';
import { updateProgramme } from './update-programme.ts';

export const programmes: Feature = {
  routes: [
    route(categories.listCategories, listCategories),
    route(categories.createCategory, createCategory),
    route(categories.updateCategory, updateCategory),
    route(categories.orderCategories, orderCategories),

    route(requests.listRequests, listRequests),
    exportRoute(requests.listRequests, listRequests, requestColumns),
    route(requests.openRequest, openRequest),
    route(requests.createRequest, createRequest),
    route(requests.updateRequest, updateRequest),
    route(requests.declineRequest, declineRequest),
    route(requests.reopenRequest, reopenRequest),
    route(requests.answerRequest, answerRequest),

    route(contract.listProgrammes, listProgrammes),
    longExportRoute(contract.listProgrammes, programmesToExport, programmeColumns),
    route(contract.openProgramme, openProgramme),
    route(contract.createProgramme, createProgramme),
    route(contract.updateProgramme, updateProgramme),
    route(contract.saveDraft, saveDraft),
    route(contract.discardChanges, discardChanges),
    route(contract.activateProgramme, activateProgramme),
    route(contract.setProgrammeStatus, setProgrammeStatus),
    route(contract.deleteProgramme, deleteProgramme),
    route(contract.listVersions, listVersions),
    route(contract.readCopy, readCopy),
    route(contract.saveAsTemplate, saveAsTemplate),
    longRoute(contract.printProgramme, printProgramme),
  ],
};

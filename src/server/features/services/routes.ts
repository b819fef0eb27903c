import * as contract from '../../../shared/contract/services.ts';
import type { Feature } from '../../platform/feature.ts';
import { route } from '../../platform/http/route.ts';
import { exportRoute } from '../../platform/list-export.ts';
import { createService } from './create-service.ts';
import { serviceColumns } from './export-columns.ts';
import { listCategories } from './list-categories.ts';
import { listOfferedServices } from './list-offered-services.ts';
import { listServices } from './list-services.ts';
import { readService } from './read-service.ts';
import { setOfferedServices } from './set-offered-services.ts';
import { updateService } from './update-service.ts';

export const services: Feature = {
  routes: [
    route(contract.listServices, listServices),
    exportRoute(contract.listServices, listServices, serviceColumns),
    route(contract.readService, readService),
    route(contract.createService, createService),
    route(contract.updateService, updateService),
    route(contract.listServiceCategories, listCategories),
    route(contract.listOfferedServices, listOfferedServices),
    route(contract.setOfferedServices, setOfferedServices),
  ],
};

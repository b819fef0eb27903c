import * as contract from '../../../shared/contract/cases.ts';
import type { Feature } from '../../platform/feature.ts';
import { everydayRoute, route } from '../../platform/http/route.ts';
import { dischargeCase } from './discharge-case.ts';
import { listCases } from './list-cases.ts';
import { openCase } from './open-case.ts';
import { readCase } from './read-case.ts';
import { reopenCase } from './reopen-case.ts';
import { updateCase } from './update-case.ts';

export const cases: Feature = {
  routes: [
    everydayRoute(contract.listCases, listCases),
    route(contract.openCase, openCase),
    route(contract.readCase, readCase),
    route(contract.updateCase, updateCase),
    route(contract.dischargeCase, dischargeCase),
    route(contract.reopenCase, reopenCase),
  ],
};

import * as contract from '../../../shared/contract/clinic.ts';
import type { Feature } from '../../platform/feature.ts';
import { route } from '../../platform/http/route.ts';
import { readClinic } from './read-clinic.ts';
import { updateClinic } from './update-clinic.ts';

export const clinic: Feature = {
  routes: [route(contract.readClinic, readClinic), route(contract.updateClinic, updateClinic)],
};

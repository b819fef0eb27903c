import * as contract from '../../../shared/contract/clinic.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, route } from '../../platform/http/route.ts';
import { readLogo, removeLogo, setLogo } from './logo.ts';
import { readClinic } from './read-clinic.ts';
import { replaceJoinCode } from './replace-join-code.ts';
import { updateClinic } from './update-clinic.ts';

export const clinic: Feature = {
  routes: [
    route(contract.readClinic, readClinic),
    route(contract.updateClinic, updateClinic),
    route(contract.replaceJoinCode, replaceJoinCode),
    longRoute(contract.readLogo, readLogo),
    longRoute(contract.setLogo, setLogo),
    longRoute(contract.removeLogo, removeLogo),
  ],
};

import * as contract from '../../../shared/contract/team.ts';
import type { Feature } from '../../platform/feature.ts';
import { route } from '../../platform/http/route.ts';
import { listPractitioners } from './list-practitioners.ts';
import { listTeam } from './list-team.ts';
import { updateMember } from './update-member.ts';

export const team: Feature = {
  routes: [
    route(contract.listTeam, listTeam),
    route(contract.updateMember, updateMember),
    route(contract.listPractitioners, listPractitioners),
  ],
};

import * as contract from '../../../shared/contract/team.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, route } from '../../platform/http/route.ts';
import { exportRoute } from '../../platform/list-export.ts';
import { memberColumns } from './export-columns.ts';
import { giveRole } from './give-role.ts';
import { handOver } from './hand-over.ts';
import { listPractitioners } from './list-practitioners.ts';
import { listTeam } from './list-team.ts';
import { readPhoto, removePhoto, setPhoto } from './photo.ts';
import { readMember } from './read-member.ts';
import { updateMember } from './update-member.ts';

export const team: Feature = {
  routes: [
    route(contract.listTeam, listTeam),
    exportRoute(contract.listTeam, listTeam, memberColumns),
    route(contract.readMember, readMember),
    route(contract.updateMember, updateMember),
    route(contract.giveRole, giveRole),
    route(contract.handOver, handOver),
    longRoute(contract.readPhoto, readPhoto),
    longRoute(contract.setPhoto, setPhoto),
    longRoute(contract.removePhoto, removePhoto),
    route(contract.listPractitioners, listPractitioners),
  ],
};

import * as contract from '../../../shared/contract/portal-programmes.ts';
import type { Feature } from '../../platform/feature.ts';
import { publicRoute, route } from '../../platform/http/route.ts';
import { longPortalRoute, portalRoute } from '../portal/index.ts';
import { browseLibrary, readLibraryExercise } from './browse-library.ts';
import { readIcon, readManifest } from './home-screen.ts';
import { listOwnProgrammes } from './list-own-programmes.ts';
import { addRequestVideo } from './requests/add-video.ts';
import { askForProgramme } from './requests/ask-for-programme.ts';
import { openRequestVideo } from './requests/open-video.ts';
import { listOwnRequests } from './requests/own-requests.ts';
import { prepareRequestVideo } from './requests/prepare-video.ts';

export const portalProgrammes: Feature = {
  routes: [
    portalRoute(contract.listOwnProgrammes, listOwnProgrammes),
    portalRoute(contract.browseLibrary, browseLibrary),
    portalRoute(contract.readLibraryExercise, readLibraryExercise),
    portalRoute(contract.listOwnRequests, listOwnRequests),
    portalRoute(contract.askForProgramme, askForProgramme),
    longPortalRoute(contract.addRequestVideo, addRequestVideo),
    route(contract.openRequestVideo, openRequestVideo),
    publicRoute(contract.readManifest, readManifest),
    publicRoute(contract.readIcon, readIcon),
  ],
  jobs: [prepareRequestVideo],
};

import * as contract from '../../../shared/contract/exercises.ts';
import * as videos from '../../../shared/contract/videos.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, route } from '../../platform/http/route.ts';
import { exportRoute } from '../../platform/list-export.ts';
import { copyExercise } from './copy-exercise.ts';
import { createExercise } from './create-exercise.ts';
import { deleteExercise } from './delete-exercise.ts';
import { exerciseColumns } from './export-columns.ts';
import { listExercises } from './list-exercises.ts';
import { addPicture, removePicture } from './pictures.ts';
import { openExercise } from './read-exercise.ts';
import { setFavourite } from './set-favourite.ts';
import { updateExercise } from './update-exercise.ts';
import { listUnfinishedUploads } from './videos/list-unfinished-uploads.ts';
import { removeCaptions, setCaptions, setPoster } from './videos/poster-and-captions.ts';
import { prepareVideo } from './videos/prepare-video.ts';
import { removeVideo } from './videos/remove-video.ts';
import { serveUploads } from './videos/serve-uploads.ts';
import { sweepUploads } from './videos/sweep-uploads.ts';

export const library: Feature = {
  routes: [
    route(contract.listExercises, listExercises),
    exportRoute(contract.listExercises, listExercises, exerciseColumns),
    route(contract.readExercise, openExercise),
    route(contract.createExercise, createExercise),
    route(contract.updateExercise, updateExercise),
    route(contract.copyExercise, copyExercise),
    route(contract.setFavourite, setFavourite),
    route(contract.deleteExercise, deleteExercise),
    longRoute(contract.addPicture, addPicture),
    route(contract.removePicture, removePicture),
    route(videos.listUnfinishedUploads, listUnfinishedUploads),
    route(videos.removeVideo, removeVideo),
    longRoute(videos.setPoster, setPoster),
    longRoute(videos.setCaptions, setCaptions),
    route(videos.removeCaptions, removeCaptions),
  ],
  jobs: [prepareVideo, sweepUploads],
  mount: serveUploads,
};

import { Alert, Flex } from 'antd';
import { useRef, type ReactNode } from 'react';
import { Link, Navigate, useLocation, useParams } from 'react-router';
import {
  MODEL_WRITTEN,
  readExercise,
  type OpenedExercise,
} from '../../../../shared/contract/exercises.ts';
import { ApiError } from '../../../../shared/errors.ts';
import { useApi } from '../../../lib/use-api.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { ExerciseMedia } from '../ExerciseMedia.tsx';
import styles from '../library.module.css';
import { pageOfExercise } from '../words.ts';
import { ExerciseActions } from './ExerciseActions.tsx';
import { ExerciseWords } from './ExerciseWords.tsx';
import { PhotoTools } from './PhotoTools.tsx';
import { VideoTools } from './VideoTools.tsx';

export default function ExercisePage(): ReactNode {
  const { publicVideoId, privateVideoId } = useParams();
  const { pathname } = useLocation();
  const query = useApi(readExercise, { id: (publicVideoId ?? privateVideoId)! }, { quiet: true });

  if (query.error instanceof ApiError && [400, 404].includes(query.error.body.statusCode)) {
    return (
      <Page title="Video">
        <EmptyState
          title="No such video"
          actions={<Link to="/video-library">Open the library</Link>}
        >
          It has been deleted, or it is a colleague’s private video.
        </EmptyState>
      </Page>
    );
  }
  return (
    <Loaded query={query}>
      {(exercise) => (
        <>
          {pathname !== pageOfExercise(exercise) && (
            <Navigate replace to={pageOfExercise(exercise)} />
          )}
          <Details key={exercise.id} exercise={exercise} />
        </>
      )}
    </Loaded>
  );
}

function Details({ exercise }: { exercise: OpenedExercise }): ReactNode {
  const { name, visibility, clientId, archived, modelWritten } = exercise;
  const player = useRef<HTMLVideoElement>(null);
  const kind = visibility === 'PUBLIC' ? 'Public' : 'Private';
  const tags = (
    <Flex gap={6} wrap style={{ marginTop: 4 }}>
      <StatusTag tone={visibility === 'PUBLIC' ? 'primary' : 'info'}>
        {clientId ? 'For one client only' : kind}
      </StatusTag>
      {modelWritten && <StatusTag tone="warning">{MODEL_WRITTEN}</StatusTag>}
    </Flex>
  );

  return (
    // The name may be a client's, so it stays out of the browser's title.
    <Page
      title={`${kind} video`}
      heading={name}
      subtitle={tags}
      back={{ to: `/video-library/${kind.toLowerCase()}`, label: `${kind} videos` }}
      actions={<ExerciseActions exercise={exercise} />}
    >
      {archived && (
        <Alert
          className={styles.stage}
          type="info"
          showIcon
          title="Archived: it has left the library, and stays in the programmes that hold it."
        />
      )}
      <div className={styles.columns}>
        <div className={styles.stage}>
          <ExerciseMedia exercise={exercise} playerRef={player} />
        </div>
        <div className={styles.beside}>
          <ExerciseWords exercise={exercise} />
        </div>
        <div>
          <VideoTools exercise={exercise} player={player} />
          <PhotoTools exercise={exercise} />
        </div>
      </div>
    </Page>
  );
}

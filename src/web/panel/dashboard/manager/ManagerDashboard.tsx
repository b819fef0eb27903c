import type { ReactNode } from 'react';
import { readHealth } from '../../../../shared/contract/dashboard.ts';
import { listTeam } from '../../../../shared/contract/team.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Waiting } from '../../team/Waiting.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { together } from '../../ui/together.ts';
import styles from '../dashboard.module.css';
import { KEPT_CURRENT } from '../kept-current.ts';
import { GoingLive } from './GoingLive.tsx';
import { ManagerFigures } from './ManagerFigures.tsx';
import { WeekLoad } from './WeekLoad.tsx';
import { WithoutTwoFactor } from './WithoutTwoFactor.tsx';

export default function ManagerDashboard(): ReactNode {
  const server = useApi(readHealth, {}, KEPT_CURRENT);
  const members = useApi(listTeam, { active: true, pageSize: LIMITS.pageSize });
  const both = server.data && members.data && { health: server.data, team: members.data };
  const query = together([server, members], both);
  return (
    <Loaded query={query}>
      {({ health, team }) => (
        <>
          <ManagerFigures health={health} members={team.items} />
          <Waiting />
          <WeekLoad />
          <div className={styles.halves}>
            <GoingLive health={health} />
            <WithoutTwoFactor members={team.items} />
          </div>
        </>
      )}
    </Loaded>
  );
}

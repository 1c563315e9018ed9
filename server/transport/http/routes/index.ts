import { readIn } from '../../../../shared/languages/language.ts';
import type { Endpoints } from '../../../../shared/protocol/api/index.ts';
import { CATALOG } from '../../../../shared/tactics/catalog.ts';
import { describeApi } from '../openapi.ts';
import type { Routes } from '../route.ts';
import { type AccountRouteDeps, accountRoutes } from './accounts.ts';
import { type ClubRouteDeps, clubRoutes } from './club.ts';
import { type CupRouteDeps, cupRoutes } from './cups.ts';
import { type FindingRouteDeps, findingRoutes } from './finding.ts';
import { type HomeRouteDeps, homeRoutes } from './home.ts';
import { type LeagueClubRouteDeps, leagueClubRoutes } from './league-clubs.ts';
import { type LeagueRouteDeps, leagueRoutes } from './leagues.ts';
import { type ManagerRouteDeps, managerRoutes } from './managers.ts';
import { type NotificationRouteDeps, notificationRoutes } from './notifications.ts';
import { type OperatingRouteDeps, operatingRoutes } from './operating.ts';
import { type PictureRouteDeps, pictureRoutes } from './pictures.ts';
import { type PlayingRouteDeps, playingRoutes } from './playing.ts';
import { type SquadRouteDeps, squadRoutes } from './squads.ts';

export function createRoutes(
  deps: AccountRouteDeps &
    ClubRouteDeps &
    CupRouteDeps &
    FindingRouteDeps &
    HomeRouteDeps &
    LeagueClubRouteDeps &
    LeagueRouteDeps &
    ManagerRouteDeps &
    NotificationRouteDeps &
    OperatingRouteDeps &
    PictureRouteDeps &
    PlayingRouteDeps &
    SquadRouteDeps,
): Routes<Endpoints> {
  let description: ReturnType<typeof describeApi> | undefined;
  return {
    ...accountRoutes(deps),
    ...clubRoutes(deps),
    ...cupRoutes(deps),
    ...findingRoutes(deps),
    ...homeRoutes(deps),
    ...leagueClubRoutes(deps),
    ...leagueRoutes(deps),
    ...managerRoutes(deps),
    ...notificationRoutes(deps),
    ...operatingRoutes(deps),
    ...pictureRoutes(deps),
    ...playingRoutes(deps),
    ...squadRoutes(deps),
    'GET /api/catalog': ({ language }) => readIn(language, () => structuredClone(CATALOG)),
    'GET /api/openapi.json': () => {
      description ??= describeApi(deps.yieldTurn);
      return description;
    },
  };
}

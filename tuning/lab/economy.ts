import '../../scripts/closed-pipe.ts';
import { STARTING_RATING } from '../../shared/club/rating.ts';
import { RESOURCES } from '../../shared/club/resources.ts';
import { scaleSquad } from '../../shared/squad/level.ts';
import type { Player } from '../../shared/squad/player.ts';
import { readTuning } from '../read.ts';
import { readEconomy } from '../read-economy.ts';
import { againstNewClubs } from './levelling.ts';
import { playSteadily, type Year } from './steady-manager.ts';

const CLUBS = 20;
const HABITS = { 'every day': 1, 'every week': 7, 'every 4 weeks': 28 };

const economy = readEconomy();
const growth: Record<string, object> = {};
const spending: Record<string, object> = {};
const grown: Player[][] = [];

for (const [habit, visitEveryDays] of Object.entries(HABITS)) {
  const years = Array.from({ length: CLUBS }, (_, club) => playSteadily(`lab-${club}`, economy, visitEveryDays));
  const mean = (figure: (year: Year) => number): number => years.reduce((sum, year) => sum + figure(year), 0) / CLUBS;
  grown.push(...years.map(({ club }) => club.players));
  const gains = years.map(({ ratingGained }) => ratingGained);
  growth[habit] = {
    'rating gained': Number(mean(({ ratingGained }) => ratingGained).toFixed(2)),
    least: Number(Math.min(...gains).toFixed(2)),
    most: Number(Math.max(...gains).toFixed(2)),
    'levels built': Math.round(mean(({ deals }) => deals.build)),
    sessions: Math.round(mean(({ deals }) => deals.train)),
    recruits: Math.round(mean(({ deals }) => deals.recruit)),
  };
  spending[habit] = Object.fromEntries(
    RESOURCES.map((type) => [type, Math.round(100 * mean(({ shareSpent }) => shareSpent[type]))]),
  );
}

console.log(`A year of steady play, by how often the manager looks in (${CLUBS} clubs each)`);
console.table(growth);
console.log('Percent of each resource that was spent');
console.table(spending);

const tuning = readTuning();
const levelled = grown.map((players) => scaleSquad(players, STARTING_RATING));
console.log('Percent of matches that those clubs win and lose against new ones');
console.table({ levelled: againstNewClubs(levelled, tuning), 'as they are': againstNewClubs(grown, tuning) });

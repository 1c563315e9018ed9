const EVENT = 'seq tick second period minute added type';
const SHOT = `${EVENT} side player kind xg outcome header x y`;

/**
 * The keys of the objects that are packed most often. A packed value names one by its place here, so this list is part of
 * the stored format and must never change. An object with any other keys carries them with it.
 */
export const PACKED_SHAPES: readonly string[] = [
  'x y',
  'id name number positions age attributes',
  'crossing dribbling finishing firstTouch heading longShots marking passing setPieces tackling technique aggression ' +
    'composure decisions movement positioning teamwork vision workRate pace stamina strength aerialReach handling reflexes',
  'name colours crest players plan control',
  'withBall withoutBall levers lane cover takers orders',
  'formation roles players',
  'formation players roles',
  'tempo width directness line press mentality tackling',
  'corners freeKicks penalties shootout',
  'id name number line positions ability startingFitness',
  'formation players stations traits',
  EVENT,
  `${EVENT} minutes`,
  `${EVENT} side player`,
  `${EVENT} side player card`,
  `${EVENT} side player on`,
  `${EVENT} side withBall withoutBall`,
  SHOT,
  `${SHOT} assist`,
  'tick period minute added side by id command cancelled',
  'seq tick side command_id command',
  'type levers',
  'type substitutions levers',
  'off on',
];

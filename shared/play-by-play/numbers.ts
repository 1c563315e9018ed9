// What the play by play is tuned by, in metres and seconds. `npm run calibrate -- --only play` measures the result.
// None of it affects a result, so it can change without a new engine version.

/** Everybody moves, and anything can happen, this often. It is a power of two, so that sums of it are exact. */
export const STEP_S = 0.25;
/** Players choose where to go whenever the ball is played, and this often: with a cue in view, with none, and at a stoppage. */
export const RETHINK_S = { cued: 0.5, open: 0.75, dead: 1.5 };
/** Play runs on past the final whistle, so that a shoot-out's last kick can land. */
export const AFTER_FULL_TIME_S = 3;

export const RUNNING = {
  /** The share of the gap to the wanted velocity that a player closes in a step. */
  response: 0.22,
  /** Paces, in metres a second. */
  walk: 1.6,
  stroll: 2.4,
  jog: 3.4,
  cruise: 4.4,
  run: 5.5,
  recover: 6,
  chase: 6.8,
  burst: 7.8,
  sprint: 8.9,
  /** How long a player gives himself to get back to his place in the shape. */
  settleS: 2.5,
  /** Nobody stands still: each drifts up to this far from his place, and this many pick a new spot at each rethink. */
  drift: 3,
  drifters: 2,
};

/**
 * A side's shape follows the ball. Its back line stands at `base` plus `slope` times the ball's distance from its goal,
 * up to `highest`, and it moves across by `follows` times the ball's distance from the middle. A percent of the pitch in
 * the formation is `depth` or `width` metres, and one that the plan adds is `moved` or `widened`. Team-mates keep `apart`.
 */
export const SHAPE = {
  withBall: {
    base: 7.5,
    slope: 0.52,
    highest: 54,
    depth: 0.54,
    moved: 0.95,
    width: 0.635,
    widened: 0.85,
    follows: 0.3,
    apart: 8,
  },
  withoutBall: {
    base: 0,
    slope: 0.68,
    highest: 52,
    depth: 0.42,
    moved: 0.85,
    width: 0.47,
    widened: 0.55,
    follows: 0.38,
    apart: 4.5,
  },
  /** Metres forward or back: for a trait, for a line that the record says is high or not, and for a full-back in attack. */
  holdsBack: 3,
  attacksBox: 2.5,
  highLine: 2.5,
  fullBacks: 5,
  /** How much further a central player who works the flanks follows the ball across. */
  roams: 2.2,
  /** How much further forward midfield goes for each metre that the ball is in the other half. */
  support: 0.22,
  /** Everybody goes at least this much further forward behind an attack that reaches the final third. */
  pushUp: 8,
  /** A player who is further back than this, from halfway, sprints to join it. */
  leftBehind: -2,
  /** A side that covers a flank moves this far towards it, and one that covers the centre narrows to this share. */
  lean: 4,
  tucksIn: 0.82,
  /** How far a shape moves towards where the move is going, before the ball does. */
  anticipation: 0.5,
  /** For so long after a kick-off, team-mates keep up to this share further apart. */
  afterKickOff: { lastsS: 12, apart: 1.2 },
};

export const BALL = {
  /** A pass along the ground travels at `speed` plus `perMetre` for each metre of its length, up to `fastest`. */
  speed: 5.7,
  perMetre: 0.38,
  fastest: 20,
  /** One through the air takes `hangS`, and a second for each `airSpeed` metres. */
  hangS: 0.6,
  airSpeed: 22,
  /** A pass longer than this is lifted. */
  lifted: 30,
  /** Metres a second, as the next two are. */
  shot: 25,
  header: 14,
  /** A dead ball on its way to where play restarts. */
  fetched: 11,
  /** The share of missed shots that go over the bar. The rest go wide. */
  overTheBar: 0.4,
};

/** Where a recorded touch is made, in metres beyond halfway. */
export const TOUCHES = {
  /** In the middle third and the final one: no further back than somewhere in `from`, and no further on than `to`. */
  middle: { from: [-15, -4], to: 20 },
  final: { from: [19, 28], to: 40 },
  /** How far on from the ball. */
  gain: { usual: [4, 12], counter: [12, 18], long: [26, 40] },
  /** The centre lane reaches this far to each side. */
  centre: 11,
  /** How far the player who starts an attack comes towards the ball. */
  comesShort: 4,
};

export const PASSING = {
  /** The length at which a pass is half as tempting as a very short one. */
  reach: { short: 15, usual: 20, long: 30 },
  shortest: 4,
  longestThrow: 24,
  /** A ball that has further than this to go gets there in two passes if there is time, by how the holder likes to pass. */
  twoPasses: { short: 20, usual: 27, long: 50 },
  /** Further than this, it does even if that makes it late. */
  longestToFeet: 42,
  /** The chance that a throw goes straight to the other side, when that side is to have the ball next. */
  throwsLost: 0.55,
  /** A pass may reach the next player of the record this much early. */
  earlyS: 2.75,
  /** A pass that is not needed is played only if its receiver has this long before he must pass again. */
  spareS: 0.75,
  /** Outside a side's own third, a ball is given straight to an opponent from no further than this. */
  hopeful: 42,
  /** The share of first-time passes. The others wait for seconds in `holdS`, mostly few, times the player's `hold`. */
  firstTime: 0.28,
  holdS: [0.8, 8],
  longestHoldS: 6,
  hold: { early: 0.7, slow: 1.6, dribbler: 1.3 },
  /** How much likelier a forward pass is: between attacks, in one, and further for a player who looks for it. */
  forward: { settled: 1.1, building: 4, eager: 2 },
  /** Factors on how tempting a pass is: straight back, to one who wants it, long to a target, and to a marked man. */
  straightBack: 0.25,
  wanted: 2.9,
  target: 2.5,
  marked: 0.6,
  /** How readily each unit is given the ball: by a side that is keeping it, and by one that risks a ball into a crowd. */
  appeal: {
    keeper: { safe: 1.1, risky: 0.1 },
    'centre-back': { safe: 3.4, risky: 0.3 },
    'full-back': { safe: 3.2, risky: 0.9 },
    holding: { safe: 0.85, risky: 0.7 },
    central: { safe: 0.85, risky: 0.65 },
    wide: { safe: 1.6, risky: 0.7 },
    attacking: { safe: 0.25, risky: 0.7 },
    striker: { safe: 0.08, risky: 2.5 },
  },
  /**
   * The chance that a pass between attacks goes astray: at least, for each metre over 15, and in the final third.
   * `backwards` is the factor on all that for a pass that does not go forward. `backToGoal` is added, whichever way
   * the pass goes, for a forward who has a defender behind him.
   */
  astray: { least: 0.2, perMetre: 0.022, finalThird: 0.05, backwards: 0.3, backToGoal: 0.3 },
  /** The chance that such a pass into the final third, or a cross, runs out for a goal kick. */
  overhit: { pass: 0.85, cross: 0.3 },
  /** The chance that a player in his own half goes long between attacks, by how he likes to pass. */
  launch: { keeper: { short: 0.1, usual: 0.35, long: 0.9 }, outfield: { short: 0, usual: 0.05, long: 0.4 } },
  /**
   * Times the share by which a side's possession is short of a half: the further chance that it goes long, and how much
   * longer its players look for a pass. A side with more than half does the opposite.
   */
  outplayed: { launch: 1.5, hold: 1 },
  /** The chance that a wide player near the box crosses, between attacks. */
  cross: { usual: 0.55, crosser: 0.95 },
  /** The chance that such a cross finds a team-mate who is at the far post. */
  crossFindsMate: 0.8,
  /** The chance that an attack which is stopped on a flank of the final third ends in a cross. */
  crossWhenStopped: { usual: 0.76, crosser: 1 },
  /** The chance that the ball is first laid back for the full-back to cross, if he is up in support. */
  layOff: { usual: 0.95, crosser: 0.3 },
};

export const CARRYING = {
  /** How far beyond halfway the ball is carried: at the first two stages of an attack, and otherwise. */
  furthest: { won: 4, built: 18, centre: 32, flank: 47 },
  /** A defender this near and in front stops the holder's run. */
  room: 5.5,
  /** How much faster a dribbler goes. */
  dribbler: 1.45,
};

export const DUELS = {
  /** The chance that a player who wins the ball does it with a tackle, where he could also cut out a pass. */
  tackle: { onFeet: 0.06, usual: 0.16, divesIn: 0.42 },
  /** The chance, each step that a defender is within `takeOnRange`, that an attack goes past him. */
  takeOn: { usual: 0.028, dribbler: 0.14, againstDiver: 1.5, ownHalf: 0.3 },
  takeOnRange: 4,
  /** An opponent this near to where a high ball lands contests it. */
  aerialRange: 1.8,
  /** The chance that the player whom a high ball was meant for gets near enough to. A target always does. */
  jumps: 0.45,
  /** A pass along the ground is cut out if it is won this near to an opponent. Any other is merely picked up. */
  interceptionRange: 2.55,
  /** A ball that is given away over a shorter distance than this is a poor touch, and not a pass. */
  poorTouch: 10.15,
  /** The chance that a defender who is close to the crosser blocks the cross. */
  blocksCross: 0.6,
  /** The chance that a ball goes out that is won near a touchline, in the middle, and near the goal line. */
  out: { wide: 0.8, central: 0.2, behind: 0.7 },
  /** The chance that the side which wins the ball keeps it. */
  keeps: 0.95,
  /** The chance that a ball won from a player who is right there breaks loose, whoever gets it then. */
  breaksLoose: 0.9,
  /** How far a ball goes that is cleared from near goal, and one that breaks loose. */
  clearance: [18, 38],
  ricochet: [7, 16],
  /** A stoppage needs this long before the next attack, and a throw-in is likelier with more, up to `ampleS`. */
  roomS: { 'throw-in': 9, 'goal-kick': 15 },
  ampleS: 20,
  /** A side that is this many seconds short of its share of possession keeps every ball that it can. */
  owedS: 25,
  /** The further chance that a side with that much too much of the ball loses it, at each forward pass. */
  givenBack: 0.25,
};

export const PRESSING = {
  /** How near the first defender gets to the ball: in a press, if he is one to close down, as a rule, and when his side lets the other build. */
  gap: { press: 2, close: 3.5, usual: 6, standOff: 10 },
  /** A player who closes down goes to the ball as if he were this much nearer. */
  eagerness: 5,
  /** A defender minds an opponent within this distance of his place, and goes this share of the way to him. */
  zone: 11,
  pull: { usual: 0.3, tight: 0.8, nearGoal: 0.6 },
  /** He stays with that opponent for this long before he looks for another. */
  keepsManS: 1.5,
  /** How far goal-side of his man a marker stands. */
  goalSide: 2,
};

export const RUNS = {
  /** The chance, at each rethink that allows it, of starting a run beyond the ball, and one behind the defence. */
  overlap: { usual: 0.02, runner: 0.17 },
  inBehind: { usual: 0.07, runner: 0.35 },
  /** How long a run lasts, and how long the runner then rests. */
  lastsS: 3.5,
  restS: 8,
  /** How far from the ball a player likes to offer a pass, and how much of the way there he comes from his place. */
  support: 11,
  offers: { usual: 0.3, wantsBall: 0.3 },
};

export const KEEPING = {
  /** The chance that a cross or a long ball between attacks is the goalkeeper's. */
  claims: { usual: 0.2, commanding: 0.85 },
  sweeps: { usual: 0.15, sweeper: 0.6 },
  holdsS: { usual: 6, quick: 2.5 },
  /** A commanding goalkeeper comes for a high ball that drops this near his goal. */
  area: 14,
  /** How far he is from his goal: at least, and for each metre that the ball is beyond 15. */
  out: { withBall: { least: 4, slope: 0.22 }, withoutBall: { least: 2, slope: 0.15 } },
};

/** Where a free kick near goal is won: `from` and `to` beyond halfway, within `spread` of `lean` towards the attack's flank. */
export const FREE_KICKS = { from: 28.5, to: 31, lean: 4, spread: 3 };

/** A free kick on a flank is crossed from this far beyond halfway, given `roomS` before the next attack. */
export const WIDE_FREE_KICKS = { from: 8, roomS: 13, clearedInS: 2 };

/** After a goal the sides are ready by the next minute, and then wait up to this long for the record to go on. */
export const KICK_OFF_WAIT_S = 14;

/** The least and the most that a restart takes, unless the record goes on sooner. */
export const RESTART_S = {
  'throw-in': [9, 21],
  'goal-kick': [28, 40],
  'free-kick': [26, 42],
} as const;
/** However soon the record goes on, a restart takes this long. */
export const QUICKEST_RESTART_S = 3.5;

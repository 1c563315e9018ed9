# Every coefficient of the match engine. `npm run fit` rewrites those marked "fitted" and keeps these comments.
#
# A contest is {odds, n}: strength a beats d with probability odds·aⁿ / (odds·aⁿ + dⁿ). n is a multiple of 0.25.
# A "factor" multiplies odds or a strength, so 1 is no effect. A lever's factor applies once for each step.

strength:
  offset: 26 # Added to every rating. The larger it is, the less a gap in quality tells
  home: 1.043 # Factor on the home side's strengths. Fitted
  dayForm: 0.005 # Standard deviation of a side's form on the day
  # Factors for each missing player, on top of the loss of his own work: ten men give up attack to keep their shape. Fitted
  shortHanded: { withBall: 0.9282, withoutBall: 1.048 }
  coasting: 0.94 # Factor for each goal of a lead beyond two
  # How a way of playing suits the players: the factor grows by `slope` times the share by which they are better at
  # heading than passing out, crossing than creating, pressing than screening, or recovering than clearing.
  leanings: { slope: 3, most: 1.5 }
  pitchIn: 0.25 # The part of every job that all eleven do, whatever their roles
  # The part of each strength that rests on the roles which do that job; the rest is the eleven's general quality.
  # Fitted, so that a point of a role's effort is worth the same in every job.
  reliance:
    control: 0.2118
    build: 0.3958
    carry: 0.4335
    create: 0.5431
    cross: 0.6159
    finish: 0.3203
    head: 0.3724
    guard: 0.6449
    press: 0.3041
    tackle: 0.3502
    screen: 0.4631
    mark: 0.3022
    clear: 0.5265
    recover: 0.778
    outlet: 0.3769
  # Factor on the strengths of a shape, which evens the formations out for average squads. Fitted
  formations:
    4-4-2: 0.988
    4-3-3: 1.0033
    4-2-3-1: 1.0007
    4-1-4-1: 1.0014
    4-4-1-1: 0.9919
    4-1-2-1-2: 0.9958
    4-2-2-2: 1.0077
    3-5-2: 1.0083
    3-4-3: 1.0027
    3-4-2-1: 0.9929
    5-3-2: 1.0067
    5-4-1: 0.9924

# Shape against shape. A stage is played in one third of one lane, and the head count there scales its odds.
stations:
  # A side's lead in a zone is its players less the other side's, and in the centre the share `fromFlanks` of its lead
  # out wide. With x = steepness × (lead − spare), the factor is (x + √(1 + x²))ⁿ, over the usual one.
  # odds: those of the stage between usual sides, which say what that factor is worth.
  # local: the power of the factor that shows in the zone itself. It moves play about, and `pairing` sets the total.
  thirds:
    own: { odds: 1.7, n: 0.5, steepness: 3.65, spare: 0.27, fromFlanks: 0, local: 0.25 }
    middle: { odds: 0.9, n: 1, steepness: 0.64, spare: -0.68, fromFlanks: 0.07, local: 0.5 }
    final: { odds: 0.4, n: 0.75, steepness: 0.92, spare: -0.75, fromFlanks: 0.35, local: 0.25 }
  seeking: 0.75 # The power of a lane's worth by which attacks are drawn to it
  flank: 0.3 # Share of a usual side's attacks that go up each flank
  # What a pair of shapes gives, over what each gets from the presets, counts to the power n, and is all that counts.
  pairing: { n: 4, most: 1.5 }

# Going up a lane and making a chance are duels. A player's edge is (offset + his fit for his role) over the same for
# his side's mean, to the power n and at most `most`. It scales the odds, and draws the ball to him.
duels:
  offset: 14
  n: 4
  most: 2.2
  shotN: 0.5 # The power of the shooter's edge, on the odds of a goal
  marked: 0.62 # Factor on the edge of a player who is marked,
  freed: 1.125 # and on his team-mates', which is more than marking an ordinary player saves
  involvement: # Weights in the side's mean: how much each unit's duels decide
    withBall: { keeper: 0, centre-back: 0.35, full-back: 0.9, holding: 0.7, central: 1.1, wide: 1.7, attacking: 1.8, striker: 1.5 }
    withoutBall: { keeper: 0, centre-back: 1.4, full-back: 1.2, holding: 1.2, central: 1, wide: 0.8, attacking: 0.7, striker: 0.5 }

fatigue:
  perMinute: 0.0046 # Fitness lost by an average player
  cost: 0.62 # Strength lost by a player with no fitness left
  stamina: 0.035 # Change in the drain for each point of stamina
  usualStamina: 11
  breakMinutes: 6 # Minutes of drain that half-time gives back
  freeTravel: 14 # Pitch percent between a player's two stations that costs nothing
  travelDrain: 0.006 # More drain for each percent beyond that
  travelGap: 0.002 # Guard against counters lost for each such percent, over the eleven
  roleRunning: 0.012 # More drain for each point of a role's effort in carrying or pressing
  units: { keeper: 0.3, centre-back: 0.75, full-back: 0.9, holding: 0.95, central: 1, wide: 1.02, attacking: 1.02, striker: 1 }

levers:
  tempo:
    sequences: 0.09 # More sequences a minute for each step by either side
    carry: 1.151 # Factor on going up a lane. Fitted
    control: 0.95
    counter: 1.15
    drain: 1.04
    evasion: 1.07 # Factor on going up a lane, for each step of tempo times each of the other side's tackling
  width:
    flanks: 1.7 # Factor on the odds of choosing a flank
  directness:
    long: 0.38 # Share of sequences played long,
    step: 0.15 # and its change with each step
    control: 0.95
  line:
    high: 0.5 # Share of sequences met by a high line
    step: 0.2
  press:
    pressed: 0.45 # Share of sequences met by a press
    step: 0.19
    drain: 1.06
    fouls: 1.04
  mentality:
    attack: 1.27 # Factor on the odds of making a chance
    exposure: 1.195 # Factor on the other side's. Fitted
    counters: 1.12 # Factor on the odds of being countered
  tackling:
    duels: 1.107 # Factor on stopping an attack in its lane. Fitted
    fouls: 1.14
    cards: 1.08

play:
  sequences: 2.335 # A minute, on average. Fitted
  goalKick: { waitS: 14, spanS: 4 } # Seconds that it waits over other restarts, and may take from each sequence left. No result changes
  ball: { odds: 1, n: 2 } # 1. Win the ball
  press: # 2. Beat the press
    odds: 3.2
    n: 2.5
    long: 0.7061 # Factor for a long ball. Fitted
    pressed: 0.1723 # Factor when pressed. Fitted
    overPress: 3.6 # Further factor for a long ball when pressed
    stranded: 1.9 # Further factor when the press has no high line behind it
  lane: # 3. Go up a lane
    odds: 1
    n: 1.5
    flankChoice: 0.85 # Odds of choosing one flank rather than the centre
    favoured: 2 # Factor on the odds of choosing the favoured lane
    predictable: 0.94 # Factor on getting up the favoured lane
    covered: 0.72 # Factor on getting up the lane that the other side covers,
    uncovered: 1.25 # and up each of the others. Fitted
    pressBeaten: 2.1 # Factor after a long ball over a press
    squeezed: 1.047 # Factor against a high line. Fitted
    touchline: 0.46 # Further factor on a flank against a high line
    counter: 1.5
  chance: # 4. Make a chance
    odds: 0.1825 # Fitted
    n: 1
    flank: 2.573 # Factor on a flank. Fitted
    splitLine: 3 # Factor in the centre against a high line
    inBehind: 1.9 # Factor for a long ball against a high line,
    headedAway: 0.42 # and against a deep one
    counter: 1.1
  counter: # Whether the side that has won the ball breaks at once: its outlets against the other's guard
    odds: 0.01599 # Fitted
    n: 4
    robbed: 5 # Factor when a press won the ball from a short pass
  offside:
    rate: 0.03728 # Of the attacks that get up a lane. Fitted
    highLine: 2
    long: 1.4

# How the score and the clock change the play. Lists are for a side two or more down, one down, level, one up, two or more up.
state:
  urgency: [1.1, 1.16, 1, 0.8559, 0.9] # Factor on winning the ball. Fitted at one goal, to the share of draws
  appetite: [0.6216, 0.7529, 1, 0.5893, 0.4027] # Factor on the odds of making a chance. Fitted
  space: [0.8459, 0.95, 1, 1.222, 1.427] # Factor on a chance's quality. Fitted
  opening: 0.7835 # Growth in the odds of a chance from one half to the next, as risks are taken. Fitted
  late: 1.216 # Further factor from minute 76. Fitted
  settle: 0.7 # From minute 60, for a side level or one up; one a goal down gets its inverse
  extraTime: 1.959 # Stands in for `opening` and `late` in extra time. Fitted

shots: # 5. Finish
  shooterN: 0.5 # The shooter and the pass, against the other side's general quality
  markingN: 0.75 # The side's movement against the marking
  keeperN: 0.75
  # weight: how often open play ends in this kind, from the centre and from a flank. Fitted through `weight`.
  # odds: the odds of a goal from an average one. Fitted. spread: the part of that which is left to chance.
  # header, assisted, blocked: the shares that are headers, that have an assist, and of the misses that are blocked.
  kinds:
    shot: { weight: 1, centre: 1, flank: 0.8, odds: 0.1792, spread: 0.68, header: 0.03, assisted: 0.9, blocked: 0.27 }
    cross: { weight: 0.4806, centre: 0.05, flank: 1, odds: 0.223, spread: 0.68, header: 0.62, assisted: 1, blocked: 0.11 }
    cut-back: { weight: 0.1499, centre: 0.05, flank: 1, odds: 0.205, spread: 0.6, header: 0, assisted: 1, blocked: 0.3 }
    through-ball: { weight: 0.08852, centre: 1, flank: 0.2, odds: 0.4484, spread: 0.4, header: 0, assisted: 1, blocked: 0.07 }
    dribble: { weight: 0.1171, centre: 1, flank: 1, odds: 0.2368, spread: 0.62, header: 0, assisted: 0.55, blocked: 0.24 }
    long-shot: { weight: 1.507, centre: 1, flank: 0.7, odds: 0.02635, spread: 0.4, header: 0, assisted: 0.76, blocked: 0.34 }
    counter: { weight: 1, centre: 1, flank: 1, odds: 0.1824, spread: 0.6, header: 0.03, assisted: 0.85, blocked: 0.2 }
    rebound: { weight: 1, centre: 1, flank: 1, odds: 0.3717, spread: 0.72, header: 0.12, assisted: 0, blocked: 0.24 }
    corner: { weight: 1, centre: 1, flank: 1, odds: 0.1015, spread: 0.68, header: 0.58, assisted: 0.76, blocked: 0.25 }
    free-kick: { weight: 1, centre: 1, flank: 1, odds: 0.1276, spread: 0.66, header: 0.55, assisted: 0.76, blocked: 0.2 }
  directFreeKick: { odds: 0.06037, spread: 0.15, header: 0, assisted: 0, blocked: 0.34 }
  highLineThroughBall: 2.5 # Factor on the weight of through-balls against a high line
  blocked: 1.038 # Factor on every kind's share blocked. Fitted
  saved: 0.3833 # Share of the unblocked misses. Fitted
  woodwork: 0.02928 # Share of the unblocked misses. Fitted
  rebound: 0.05821 # Share of the saves, blocks and woodwork that fall to an attacker. Fitted
  penalty: { odds: 3.074, n: 1, xg: 0.76, saved: 0.72, woodwork: 0.12 } # odds is fitted
  shootout: { odds: 2.317, n: 1 } # odds is fitted

setPieces:
  cornerFromAttack: 0.1551 # Share of the attacks stopped in the final third. Fitted
  cornerFromShot: 0.27 # Share of the saves and blocks
  corner: { odds: 0.5305, n: 1 } # A corner finds a shooter. odds is fitted
  freeKick: { odds: 1.006, n: 1 } # A crossed free kick does. odds is fitted
  direct: 0.2714 # Share of the final third's free kicks that are shots. Fitted
  ownGoal: 0.001991 # Share of the attacks and set pieces stopped in the final third. Fitted
  # How likely each unit is to be the target, at most 1. Centre-backs are fitted.
  targets: { keeper: 0, centre-back: 0.3236, full-back: 0.1, holding: 0.3, central: 0.3, wide: 0.4, attacking: 0.3, striker: 1 }

discipline:
  foul: 0.1462 # Share of stopped sequences. Fitted
  byAttacker: 0.17 # Share of those fouls that are the attacking side's
  aggression: 0.04 # Change in `foul` for each point of the tackler's aggression
  booked: 0.6 # Factor for a booked player
  penalty: 0.06636 # Share of the fouls in the final third. Fitted
  keeperFoul: 0.12 # Share of the penalties that the goalkeeper gives away
  yellow: 0.1646 # Share of fouls, at half-time. Fitted
  patience: 0.62 # How much lower that is at kick-off, and higher at the end
  cynical: 2 # Factor on bookings for stopping a counter, or a last-ditch foul
  secondYellow: 0.2768 # Factor for a booked player. Fitted
  denial: 0.03277 # Share of the last-ditch fouls, in the box or on a player who is through, that are a straight red. Fitted
  red: 0.001148 # Share of all fouls that are one for temper, by a fresh player at kick-off. Fitted
  # Growth in that for a player with no fitness left, and by the last minute, and the factor on the latter when behind.
  temper: { tired: 2, late: 2.5, behind: 2.5 }
  away: 1.1 # Factor on the visitors' cards

injuries:
  fromFoul: 0.007 # Share of fouls
  strain: 0.0019 # For each side and minute, with fresh legs
  tired: 2 # More strains for a side with no fitness left, as a multiple of that

stoppage: # Minutes added
  periods: [0.3123, 1.427, 0.5, 1] # To each period. The first two are fitted
  goal: 0.4
  substitution: 0.12
  card: 0.1
  injury: 1
  penalty: 0.6
  most: 10

# The classic models. What they do not decide themselves goes as between equal sides with every lever at zero.
classic:
  sums:
    chance: 0.2023 # Odds of a chance between equal totals. Fitted
    perPoint: 0.01477 # For each point of difference, growth in the odds and quality of a chance, and twice in those of the ball. Fitted
    home: 5.666 # Points added to the home total. Fitted
    settle: 1.13 # Factor on a chance for a side in front, and its inverse behind, on top of `state.settle`. Fitted to draws
  lines:
    offset: 3.394 # Added to each skill. Fitted
    outOfLine: 1.5 # Skill lost outside a player's own line
    allowance: { midfield: 4, attack: 5, defence: 3 } # Average players added to each line. Attackers are outnumbered
    ball: { odds: 1, n: 1.5 }
    chance: { odds: 0.1662, n: 2 } # odds is fitted
    keeperN: 1
    tiredN: 2.75 # The power of a player's condition, which makes tiredness tell as much as in the other models
    shortHanded: 0.92 # Factor for each missing player
    home: 1.112 # Fitted
    settle: 1.141 # As for sums. Fitted
    formations: # As for the possession model. Fitted
      4-4-2: 0.9984
      4-3-3: 1.021
      4-2-3-1: 1.023
      4-1-4-1: 0.9846
      4-4-1-1: 0.9862
      4-1-2-1-2: 1.002
      4-2-2-2: 1.004
      3-5-2: 0.9859
      3-4-3: 1.001
      3-4-2-1: 0.984
      5-3-2: 1.017
      5-4-1: 0.9927

# The live win probability of each model. All but the last are fitted.
#   goals: an even side's goals in a match. home: factor on that. quality: growth for each rating point of difference.
#   late: how much busier the end is than the start. shortHanded, manUp, leading, trailing: factors on a side's rate.
#   prior: goals' worth of trust in those rates, against the xG seen. draw: factor on the odds of ending level.
#   extraTime: its goals, as a share of a match's. tiredness: rating points lost by starting with no fitness.
forecast:
  possession: { goals: 1.19, home: 1.136, quality: 0.03068, late: 0.3113, shortHanded: 0.5651, manUp: 1.491, leading: 0.97, trailing: 1.147, prior: 5.313, draw: 1.104, extraTime: 0.3597, tiredness: 23.5 }
  lines: { goals: 1.496, home: 1.124, quality: 0.02791, late: 0.07624, shortHanded: 0.8818, manUp: 1.272, leading: 1.073, trailing: 1.03, prior: 66.04, draw: 1.323, extraTime: 0.2934, tiredness: 23.5 }
  sums: { goals: 1.569, home: 1.123, quality: 0.02509, late: 0.04644, shortHanded: 0.7683, manUp: 1.396, leading: 1.123, trailing: 1.044, prior: 48.61, draw: 1.342, extraTime: 0.2785, tiredness: 23.5 }

league: # The clubs of `dugout sim --league`
  rating: 12 # Of the middle club
  spread: 2.394 # Fitted
  skew: 0.1797 # How much further the best clubs are from the middle than the worst. Fitted

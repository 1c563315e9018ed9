# Every rate of a league's world: seasons, careers and the market. After a change, run `npm run calibrate` and
# `npm run balance`.
#
# Ratings are from 1 to 20, and one point is about four on EA's scale. A list "by division" starts with the top one.
# A table "by age" holds from each age up to the next that it lists. Sums "a round" are multiplied by the rounds of a
# season where a price is for a whole one, so a short season has the same balance as a long one.

matches:
  yellowsForABan: 5
  injuryMatches: [1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 8, 11, 18] # Each is as likely as any other
  tirednessKept: 0.2 # A round later
  fewestAvailable: 14 # With fewer, those nearest to a return play
  restMargin: 0.3 # Rating points by which a fresh player must beat a tired first choice

form: # In rating points, for one match
  perPoint: 1 # For each point by which his recent match ratings are over or under his season's
  most: 0.6
  lastsRounds: 3 # Since he last played
  unpaid: { perRound: 0.3, most: 4 } # Lost by every player, for each round's wages that his club owes

money:
  startingCash: 10000 # A round, on top of a new club's stocks
  broadcast: [5000, 4500, 4000] # A round, by division
  gate: [58000, 39000, 37000] # For a home match, by division, with a following of 1. More where clubs have rounds off
  gatePerStadiumLevel: 0.1
  gatePerPoint: 0.25 # For each point a match over or under the usual 1.4
  moodPace: 0.15 # How much of a crowd's mood is the last result
  # The following that a club earns for each place above the middle of its table, and how far it moves towards that in
  # a season. Below the top division no place earns more than 1
  support: { perPlace: 1.14, pace: 0.33 }
  firstPrize: [10000, 5000, 4000] # A round, by division. Prizes fall evenly from the first place to the last
  lastPrize: [3000, 1500, 1000]
  cupWin: 600 # A round, for each tie won
  reserve: 25000 # A round. At a season's end the owners take a share of any cash above this
  ownersShare: 0.6

growth:
  # The mean change in rating by the next season, by age
  curve:
    17: 0.35
    18: 0.3
    19: 0.18
    20: 0.1
    21: 0.08
    22: 0.06
    23: 0.06
    24: 0.05
    25: 0.02
    26: 0.01
    27: -0.07
    28: -0.11
    29: -0.14
    30: -0.22
    31: -0.28
    32: -0.33
    33: -0.37
    35: -0.43
    37: -0.5
  legs: { 17: 0, 26: -0.25, 30: -0.6, 33: -0.9 } # Pace and stamina change by this much more than the rest
  keepersLag: { from: 24, years: 3 } # A goalkeeper's curve stands still for these years
  pull: 0.25 # The share that a season closes of the gap between a player and the path to his potential
  luck: 0.4 # Standard deviation of a season's lasting change
  minutes: { upToAge: 23, usualShare: 0.35, gain: 0.4 } # For playing every minute, over playing none
  sessions: { 17: 2, 22: 1 } # Training sessions that a player can take in a season, by age
  retirement: # The chance at a season's end, by age
    outfield:
      {
        17: 0,
        26: 0.04,
        27: 0.05,
        29: 0.08,
        30: 0.14,
        31: 0.19,
        32: 0.25,
        33: 0.32,
        34: 0.38,
        35: 0.43,
        37: 0.52,
        39: 0.7,
        40: 1,
      }
    keeper: { 17: 0, 26: 0.04, 30: 0.08, 33: 0.16, 35: 0.3, 37: 0.36, 39: 0.5, 41: 1 }
    youngestForPeople: 31 # Nobody younger leaves a person's club in this way

newcomers:
  firstAges: [18, 19, 20, 21, 21, 22, 23, 23, 24, 24, 25, 25, 26, 26, 27, 28, 28, 29, 30, 31, 32, 33, 34]
  potential: { spread: 0.8, giftedShare: 0.12, gift: 5.5 } # Over or under the usual path, at 18. Less when older
  academy:
    prospectsASeason: 2 # From each academy
    rating: 7.9 # Of the prospects of a new club's academy
    upgradeShare: 0.35 # Of what a better academy adds at a manager's own club
    mostWaiting: 6
    oldest: 19
  freeAgents: { perClub: 1.5, fewest: 12, peak: 8.8, spread: 2.3, youngest: 19, oldest: 26 }
  trialist: { rating: 8, age: 22 } # Whom the assistant signs when a squad is short

scouting:
  error: [1.1, 0.75, 0.45] # Standard deviation of an estimate of potential at 18, by the scouting network's level
  publicError: 1.1 # Of the estimate that prices go by

contracts:
  longest: 4
  usual: 3
  wage: { usual: 1800, perPoint: 1.3, least: 400 } # A round, at a rating of 12
  firstWages: 0.75 # The first squads' contracts, as a share of the usual, so that every division can pay them
  shortPremium: 0.04 # For each season short of the longest. Without it, a season at a time would always be best
  cap: { tight: 62000, usual: 95000, loose: 140000 } # A round
  payOff: 0.5 # The share of his remaining wages that releasing a player costs

value:
  usual: 1500 # A round, at 26 and a rating of 12
  perPoint: 1.6
  promise: 0.5 # The share that counts of the gap between a player and the path to his reputed potential
  byAge: # At the same rating
    17: 1.9
    19: 1.7
    20: 1.55
    21: 1.4
    22: 1.28
    23: 1.19
    24: 1.12
    25: 1.06
    26: 1
    27: 0.9
    28: 0.78
    29: 0.6
    30: 0.4
    31: 0.28
    32: 0.19
    33: 0.13
    34: 0.1
    36: 0.06

market:
  mostBids: 5
  mostOffers: 5
  mostInATrade: 3 # Players on each side
  offerRounds: 3 # After which an offer or a vote lapses
  asking: { least: 0.9, most: 1.25 } # Of a listed player's value
  premiums: # Over his value, for a player who is among his club's best
    - { best: 3, premium: 1.5 }
    - { best: 11, premium: 0.4 }
  fairGap: 0.25 # The share of a deal between people by which one side may gain without a vote
  favours: 100 # A round: the most that a club gains in a season from such deals
  dealsAPair: 2 # The most that the same two people make in a season

computer: # Its clubs, and the assistant who renews contracts for a person
  openingRounds: 3 # It bids in each of a season's first rounds
  visits: 2 # And this many times more in a season, each club in rounds of its own
  bids: 3 # At a time
  squad: { usual: 22, most: 28 }
  reach: { full: 2.25, short: 5 } # How far below its first eleven it looks, with a usual squad and with a smaller one
  backup: 0.35 # How much a second choice counts, against a first
  spare: 0.08 # And a third
  leastGain: 0.15 # From a signing, in rating points of one first choice
  thrift: 6 # The gain that a signing must bring if he costs all of a season's money
  misjudgement: 0.7 # The most by which it mistakes a player on the market, in rating points
  premium: 0.4 # The most over a player's value that it bids. It never pays a person more than his value
  keenest: 3 # The following with which it goes all the way to that
  margin: 0.1 # What it wants to gain by a trade for a person's player, or for one whom it has listed
  stars: 3 # Its best, whom it renews at any wage under the cap
  keyPlayers: 16
  topWage: { star: 4.2, other: 1.1 } # Times the mean wage that it can pay. It lists whoever would earn more
  restless: { 17: 0.55, 29: 0.15 } # By age: the chance that a player with two seasons or fewer to go asks to be listed, over the club's following
  starsRestless: 0.3 # A star's share of that chance
  wageShare: 0.9 # Of its income
  savingsShare: 0.08 # Of its cash, which it will also spend on a season's wages
  buildingShare: 0.15 # Of its cash: the most that it spends on one building
  sessions: 12 # In a season
  keepsRounds: 4 # Of wages, which it never spends
  lengths: { 17: 4, 25: 3, 29: 2, 32: 1 } # Of the contracts that it offers, by age

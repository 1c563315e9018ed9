import { type Role, role, type WithoutBallJob } from './role.ts';

// biome-ignore format: a table reads best with a row to a line
/** The first of each unit is its default. The two last numbers are drift and push. */
export const WITHOUT_BALL_ROLES: readonly Role<WithoutBallJob>[] = [
  role('keeper', 'Line keeper', 'Stays at home and narrows the angle.', { mark: 11, clear: 5, recover: 4 }),
  role('keeper', 'Sweeper keeper', 'Races out to balls over the top.', { mark: 5, clear: 3, recover: 12 }, 0, 6),
  role('keeper', 'Commanding keeper', 'Comes for every cross and starts breaks with a throw.', { mark: 5, clear: 11, recover: 1, outlet: 3 }, 0, 2),

  role('centre-back', 'Marker', 'Stays tight to his forward in the box.', { tackle: 3, screen: 2, mark: 7, clear: 6, recover: 2 }),
  role('centre-back', 'Stopper', 'Steps out to win the ball early and attacks it in the air.', { press: 1, tackle: 7, screen: 2, mark: 3, clear: 7 }, 0, 4),
  role('centre-back', 'Cover defender', 'Drops off to sweep up behind the others.', { tackle: 1, screen: 3, mark: 5, clear: 3, recover: 8 }, 0, -4),

  role('full-back', 'Flank defender', 'Shows the winger outside and holds the line.', { press: 1, tackle: 8, screen: 4, mark: 2, clear: 1, recover: 4 }),
  role('full-back', 'Pressing full-back', 'Jumps up the flank and leaves space behind.', { press: 7, tackle: 9, screen: 2, recover: 1, outlet: 1 }, 0, 9),
  role('full-back', 'Narrow full-back', 'Guards the far post and gives up the touchline.', { tackle: 4, screen: 3, mark: 6, clear: 4, recover: 3 }, -10, -2),
  role('full-back', 'Tight full-back', 'Follows the winger everywhere.', { tackle: 13, screen: 4, mark: 1, recover: 2 }, 3, 1),

  role('holding', 'Screen', 'Blocks the passes into the forwards.', { press: 2, tackle: 6, screen: 9, mark: 1, clear: 1, recover: 1 }),
  role('holding', 'Destroyer', 'Goes to the ball and wins it.', { press: 6, tackle: 11, screen: 2, clear: 1 }, 3, 4),
  role('holding', 'Dropping midfielder', 'Falls in with the centre-backs.', { tackle: 3, screen: 5, mark: 5, clear: 4, recover: 3 }, -4, -8),

  role('central', 'Zonal midfielder', 'Holds his place in the block.', { press: 5, tackle: 7, screen: 6, recover: 1, outlet: 1 }),
  role('central', 'Ball-winner', 'Hunts the ball wherever it goes.', { press: 9, tackle: 9, screen: 1, outlet: 1 }, 0, 5),
  role('central', 'Tracker', 'Follows runners all the way into the box.', { press: 1, tackle: 5, screen: 7, mark: 4, recover: 3 }, 0, -6),
  role('central', 'Shuttler', 'Slides across to help the full-back.', { press: 4, tackle: 10, screen: 4, recover: 1, outlet: 1 }, 14, -2),

  role('wide', 'Wide guard', 'Keeps the shape and is ready to break.', { press: 6, tackle: 6, screen: 3, recover: 1, outlet: 4 }),
  role('wide', 'Tracking winger', 'Doubles up with his full-back.', { press: 2, tackle: 10, screen: 4, recover: 3, outlet: 1 }, 0, -10),
  role('wide', 'Pressing winger', 'Closes down the full-back at once.', { press: 13, tackle: 4, outlet: 3 }, -4, 7),
  role('wide', 'Outlet winger', 'Stays high and waits for the counter.', { press: 4, tackle: 2, screen: 1, outlet: 13 }, 0, 9),

  role('attacking', 'Pivot marker', 'Sits on their deepest midfielder.', { press: 9, tackle: 4, screen: 3, outlet: 4 }),
  role('attacking', 'Retreating ten', 'Drops back to make one more in midfield.', { press: 3, tackle: 8, screen: 7, outlet: 2 }, 5, -10),
  role('attacking', 'Lurking ten', 'Finds space for the first pass of a counter.', { press: 5, tackle: 1, screen: 1, outlet: 13 }, 0, 4),

  role('striker', 'First defender', 'Steers the ball one way and stays in reach of a clearance.', { press: 10, tackle: 1, screen: 1, outlet: 8 }),
  role('striker', 'Pressing forward', 'Chases every defender and the keeper too.', { press: 16, tackle: 2, outlet: 2 }, 0, 3),
  role('striker', 'Outlet forward', 'Saves his legs on the last defender’s shoulder.', { press: 3, outlet: 17 }, 0, 2),
  role('striker', 'Dropping forward', 'Comes back to crowd midfield and head away set pieces.', { press: 5, tackle: 5, screen: 4, clear: 3, outlet: 3 }, 0, -12),
];

import { type Role, role, type WithBallJob } from './role.ts';

// biome-ignore format: a table reads best with a row to a line
/** The first of each unit is its default. The two last numbers are drift and push. */
export const WITH_BALL_ROLES: readonly Role<WithBallJob>[] = [
  role('keeper', 'Goalkeeper', 'Plays it simple and stays ready for the ball coming back.', { control: 4, build: 8, guard: 8 }),
  role('keeper', 'Ball-playing keeper', 'An extra passer against the press, at some risk.', { control: 6, build: 12, guard: 2 }, 0, 5),
  role('keeper', 'Launching keeper', 'Kicks long and true for the forwards to attack.', { control: 1, build: 4, head: 8, guard: 7 }),

  role('centre-back', 'Centre-back', 'Moves it on safely and holds his ground.', { control: 5, build: 6, carry: 1, guard: 8 }),
  role('centre-back', 'Ball-playing defender', 'Passes through the first line of the press.', { control: 5, build: 10, create: 1, guard: 4 }),
  role('centre-back', 'No-nonsense defender', 'Goes long early and never leaves his post.', { control: 1, build: 3, head: 4, guard: 12 }, 0, -3),
  role('centre-back', 'Libero', 'Steps into midfield to help keep the ball.', { control: 9, build: 5, carry: 4, guard: 2 }, -4, 9),
  role('centre-back', 'Overlapping centre-back', 'Breaks down the outside to make an overload.', { control: 3, build: 5, carry: 6, cross: 3, guard: 3 }, 12, 8),

  role('full-back', 'Full-back', 'Supports from behind and picks his moments.', { control: 3, build: 4, carry: 5, cross: 4, guard: 4 }),
  role('full-back', 'Overlapping full-back', 'Runs beyond the winger and crosses.', { control: 1, build: 2, carry: 8, cross: 8, finish: 1 }, 4, 16),
  role('full-back', 'Inverted full-back', 'Moves into midfield and leaves the flank to others.', { control: 7, build: 5, carry: 3, create: 1, guard: 4 }, -20, 10),
  role('full-back', 'Stay-back full-back', 'Tucks in as a spare defender against the counter.', { control: 3, build: 5, carry: 2, guard: 10 }, -8, -4),
  role('full-back', 'Playmaking full-back', 'Hits early passes and crosses from deep.', { control: 3, build: 4, carry: 3, create: 5, cross: 4, guard: 1 }, -5, 7),

  role('holding', 'Holding midfielder', 'Sits behind the play and keeps it moving.', { control: 7, build: 4, carry: 3, create: 1, guard: 5 }),
  role('holding', 'Anchor', 'Never strays, so counters run into him.', { control: 5, build: 3, carry: 1, guard: 11 }, -4, -3),
  role('holding', 'Deep playmaker', 'Dictates from deep and looks for the killer pass.', { control: 8, build: 5, carry: 1, create: 5, guard: 1 }),
  role('holding', 'Half-back', 'Drops between the centre-backs to start moves.', { control: 4, build: 10, carry: 1, guard: 5 }, -6, -9),
  role('holding', 'Late runner', 'Drives forward from deep and arrives unmarked.', { control: 4, build: 2, carry: 7, create: 1, finish: 4, head: 1, guard: 1 }, 0, 10),

  role('central', 'Central midfielder', 'Links defence to attack, doing a little of everything.', { control: 6, build: 3, carry: 4, create: 3, finish: 2, guard: 2 }),
  role('central', 'Box-to-box', 'Carries the ball and gets into the area.', { control: 3, build: 2, carry: 7, create: 1, finish: 4, head: 2, guard: 1 }, 0, 7),
  role('central', 'Playmaker', 'Wants every ball and unlocks the defence.', { control: 7, build: 2, carry: 2, create: 8, finish: 1 }, -3, 2),
  role('central', 'Channel runner', 'Drifts wide into the gap between full-back and centre-back.', { control: 3, build: 1, carry: 6, create: 3, cross: 5, finish: 2 }, 13, 9),
  role('central', 'Metronome', 'Short, sure passes: the ball stays yours.', { control: 12, build: 4, carry: 1, create: 1, guard: 2 }, 0, -2),
  role('central', 'Sitting midfielder', 'Stays home so that others can go.', { control: 5, build: 5, carry: 2, create: 1, guard: 7 }, 0, -7),

  role('wide', 'Winger', 'Beats his man on the outside and crosses.', { control: 2, carry: 7, create: 1, cross: 7, finish: 3 }, 3, 3),
  role('wide', 'Inside forward', 'Cuts in from the flank to shoot.', { control: 1, carry: 6, create: 3, cross: 2, finish: 7, head: 1 }, -12, 7),
  role('wide', 'Wide playmaker', 'Comes inside to find pockets and passes.', { control: 5, build: 1, carry: 3, create: 7, cross: 2, finish: 2 }, -12, -2),
  role('wide', 'Wide midfielder', 'Works the flank safely and crosses early.', { control: 4, build: 3, carry: 4, cross: 5, finish: 1, guard: 3 }, 0, -6),
  role('wide', 'Wide target', 'Wins long balls and attacks the far post.', { control: 2, carry: 3, cross: 2, finish: 4, head: 9 }, -4, 7),
  role('wide', 'Dribbler', 'Takes on all comers to get the team up the pitch.', { carry: 12, create: 2, cross: 3, finish: 3 }, 0, 3),

  role('attacking', 'Attacking midfielder', 'Plays between the lines, making and taking chances.', { control: 4, carry: 5, create: 6, finish: 4, head: 1 }),
  role('attacking', 'Number ten', 'Lives for the final pass.', { control: 5, carry: 2, create: 11, finish: 2 }, -3, -2),
  role('attacking', 'Shadow striker', 'Runs past the forward into the box.', { control: 1, carry: 4, create: 3, finish: 9, head: 3 }, -4, 8),
  role('attacking', 'Free role', 'Roams to the flanks to make overloads.', { control: 4, carry: 6, create: 3, cross: 5, finish: 2 }, 12, 0),

  role('striker', 'Centre-forward', 'Leads the line, in the air and on the ground.', { control: 2, carry: 2, create: 1, finish: 9, head: 6 }),
  role('striker', 'Poacher', 'Waits in the box and does little else.', { carry: 1, finish: 15, head: 4 }, -4, 4),
  role('striker', 'Target forward', 'Wins long balls and attacks crosses.', { control: 2, create: 1, finish: 5, head: 12 }, -3, 0),
  role('striker', 'False nine', 'Drops into midfield to keep the ball and feed runners.', { control: 6, carry: 3, create: 6, finish: 5 }, 0, -11),
  role('striker', 'Running forward', 'Chases into the channels and stretches the defence.', { carry: 8, create: 1, cross: 2, finish: 7, head: 2 }, 11, 1),
  role('striker', 'Link forward', 'Holds it up and brings others into play.', { control: 4, build: 3, carry: 1, create: 3, finish: 6, head: 3 }, 0, -6),
];

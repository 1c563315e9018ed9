import type { Card, ChanceKind, Incident, Outcome } from '../engine/events.ts';

/** `{p}` is the player, `{a}` the other one involved, `{k}` the goalkeeper in his way, `{t}` his team and `{o}` the other. */
export type Phrases = readonly string[];

interface Chance {
  alone: Phrases;
  assisted?: Phrases;
  header?: Phrases;
  assistedHeader?: Phrases;
}

export const CHANCES: Record<ChanceKind | 'direct', Chance> = {
  shot: {
    alone: [
      '{p} makes half a yard in the box and shoots',
      'It breaks for {p} inside the area',
      '{p} turns sharply and lets go',
    ],
    assisted: [
      '{a} finds {p} in the box',
      '{a} slips it inside for {p}',
      'Neat work from {a}, and {p} takes it first time',
      '{p} spins onto a pass from {a}',
    ],
    header: ['The ball loops up and {p} gets his head to it'],
    assistedHeader: ['{a} dinks it up for {p} to head'],
  },
  cross: {
    alone: ['The cross runs through to {p}'],
    assisted: [
      '{a} drills it across and {p} slides in',
      '{p} meets a cross from {a} on the volley',
      '{a} whips it in low for {p}',
    ],
    header: ['{p} climbs to the cross'],
    assistedHeader: [
      '{a} crosses and {p} rises highest',
      '{a} hangs it up for the head of {p}',
      '{p} attacks a fine cross from {a} with his head',
    ],
  },
  'cut-back': {
    alone: ['It is pulled back to {p}'],
    assisted: ['{a} reaches the byline and cuts it back for {p}', '{a} pulls it back into the stride of {p}'],
  },
  'through-ball': {
    alone: ['{p} is in behind'],
    assisted: [
      '{a} splits the defence and {p} is through',
      '{p} times his run onto a pass from {a}',
      'One pass from {a}, and {p} has only {k} to beat',
    ],
  },
  dribble: {
    assisted: ['{p} takes a pass from {a}, beats his man and shoots', '{a} gives it to {p}, who dances into the box'],
    alone: [
      '{p} goes past one, then another, and shoots',
      '{p} jinks into the box on his own',
      '{p} leaves his marker for dead',
    ],
  },
  'long-shot': {
    alone: [
      '{p} tries his luck from distance',
      '{p} looks up and hits it from range',
      'Nobody closes {p} down, so he shoots from way out',
    ],
    assisted: ['{a} lays it off and {p} strikes from outside the box', '{a} rolls it square for {p} to hit from range'],
  },
  counter: {
    alone: ['{t} break, and {p} goes all the way himself', '{p} races clear on the counter'],
    assisted: ['{t} break at speed, {a} to {p}', '{o} are caught upfield as {a} sends {p} away'],
  },
  rebound: {
    alone: ['{p} is first to the rebound', 'It comes straight back to {p}', '{p} pounces on the loose ball'],
    header: ['{p} throws himself at the rebound'],
  },
  corner: {
    alone: ['The corner is half cleared to {p}', 'A scramble at the corner, and {p} swings a boot'],
    assisted: ['{a} takes the corner and it drops for {p}', 'A worked corner from {a} finds {p}'],
    header: ['The corner is flicked on and {p} heads it'],
    assistedHeader: ['{a} swings in the corner and {p} gets up', '{p} loses his man to head a corner from {a}'],
  },
  'free-kick': {
    alone: ['The free kick is not dealt with, and it falls to {p}'],
    assisted: ['{a} clips the free kick in for {p}'],
    header: ['{p} heads the second ball from a free kick'],
    assistedHeader: ['{a} floats in the free kick and {p} heads it', '{p} meets a free kick from {a} with his head'],
  },
  direct: { alone: ['{p} goes for goal with the free kick', '{p} tries to bend the free kick round the wall'] },
  penalty: { alone: ['{p} steps up to take the penalty', 'A penalty to {t}, and it is {p} against {k}'] },
};

export const ENDINGS: Record<Outcome | 'great-save' | 'sitter' | 'screamer', Phrases> = {
  goal: ['and it’s in!', 'and scores!', 'and {k} is beaten!', 'and the net bulges!'],
  screamer: ['and it flies in! What a goal!', 'and {k} can only watch it go in!'],
  saved: [
    'but {k} saves.',
    'and {k} gathers.',
    'but {k} is equal to it.',
    'but it is too close to {k}.',
    'and {k} gets down well.',
    'but {k} gets a strong hand to it.',
  ],
  'great-save': ['but {k} somehow keeps it out!', 'and {k} makes a superb save!'],
  blocked: [
    'but it is blocked.',
    'but a defender gets in the way.',
    'and it is charged down.',
    'but it hits a wall of bodies.',
    'and a leg comes out to stop it.',
  ],
  missed: [
    'but it goes wide.',
    'and it clears the bar.',
    'but it is off target.',
    'and {k} watches it go by.',
    'but he drags it past the post.',
    'and it ends up in the stand.',
    'and it flashes just wide.',
    'but he cannot keep it down.',
    'and it is a yard off.',
  ],
  sitter: ['and he misses! He should have scored.', 'but he puts it wide with the goal gaping!'],
  woodwork: ['and it hits the post!', 'and it rattles the bar!'],
};

export const INCIDENTS: Record<Incident | 'substitution' | 'scored' | 'failed' | Card, Phrases> = {
  'own-goal': ['{p} turns it into his own net!', 'An own goal! {p} stretches to clear and beats his own keeper.'],
  corner: [
    'Corner to {t}.',
    '{p} wins a corner.',
    'It goes behind, and {t} have a corner.',
    '{o} scramble it behind.',
    'The last touch is a defender’s. Corner.',
    '{p} forces a corner.',
    '{o} give away a corner.',
  ],
  foul: [
    'Foul by {p}.',
    '{p} is late, and the whistle goes.',
    '{p} is pulled up for a push.',
    '{p} trips his man.',
    '{p} tugs a shirt, and the referee has seen it.',
    'A free kick to {o}, against {p}.',
    '{p} goes through the back of his man.',
    'A clumsy one from {p}.',
    '{p} says he got the ball. The referee thinks not.',
    '{p} leaves a foot in.',
    '{p} is penalised for climbing.',
    '{p} stops the move by foul means.',
    'A raised boot from {p}.',
    '{p} blocks off the runner, and it is a free kick.',
  ],
  'penalty-won': [
    'Penalty to {t}! {p} is brought down in the box.',
    '{p} goes down, and the referee points to the spot!',
  ],
  offside: ['The flag is up against {p}.', '{p} goes too early and is offside.', '{o} step up and catch {p} offside.'],
  injury: ['{p} is hurt and cannot go on.', '{p} is down, and the physio signals that his match is over.'],
  substitution: ['{t} bring on {a} for {p}.', '{a} replaces {p} for {t}.', 'A change for {t}: {p} off, {a} on.'],
  yellow: ['{p} is booked.', 'A yellow card for {p}.', '{p} goes into the book.'],
  'second-yellow': ['A second yellow for {p}, and he is off!', '{p} is booked again, and {t} lose a man!'],
  red: ['A straight red card! {p} is sent off.', '{p} is shown red, and {t} lose a man!'],
  scored: ['{p} scores.', '{p} sends {k} the wrong way.', '{p} finds the corner.'],
  failed: ['{p} fails to score!', 'No goal! {k} wins the duel with {p}.'],
};

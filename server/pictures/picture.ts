import type { Portrayed } from '../../shared/drawings/face-features.ts';
import type { Pair } from '../../shared/engine/sides.ts';
import type { Identity } from '../../shared/squad/identity.ts';
import type { GoalScorer } from '../../shared/view/scorers.ts';

// All that a picture shows, already in its reader's words. Equal data gives equal pixels, so its hash names the image.

export const PICTURE_WIDTH = 1200;
export const PICTURE_HEIGHT = 630;

export interface Heading {
  title: string;
  subtitle: string;
}

export interface PicturedClub extends Identity {
  /** Null for the computer. */
  manager: string | null;
}

export interface Fact {
  label: string;
  value: string;
}

export interface Statistic {
  label: string;
  values: Pair<number>;
  texts: Pair<string>;
}

/** A match that is not over, of which it shows nothing but who plays. */
export interface FixturePicture extends Heading {
  type: 'fixture';
  clubs: [PicturedClub, PicturedClub | null];
  versus: string;
  invitation: string;
}

export interface ResultPicture extends Heading {
  type: 'result';
  clubs: Pair<PicturedClub>;
  status: string;
  score: Pair<number>;
  /** The shoot-out's score, and the aggregate. */
  notes: string[];
  scorers: Pair<GoalScorer[]>;
  /** Whether each kick of a shoot-out was scored. */
  kicks: Pair<boolean[]>;
  reds: Pair<number>;
  /** The first is always shown, and the rest as far as the scorers leave room. */
  statistics: Statistic[];
}

export interface PicturedRow {
  place: number;
  zone: 'top' | 'bottom' | null;
  /** Places gained in this round. */
  climb: number;
  club: PicturedClub;
  points: number;
  /** One under each of `headings`. */
  figures: string[];
}

export interface TablePicture extends Heading {
  type: 'table';
  headings: string[];
  /** One, or two side by side. */
  columns: { name: string; rows: PicturedRow[] }[];
}

export interface PicturedTie {
  clubs: Pair<PicturedClub>;
  score: string;
  note: string;
  /** Which side is out, if either is. */
  beaten: Pair<boolean>;
}

export interface TiesPicture extends Heading {
  type: 'ties';
  ties: PicturedTie[];
}

/** Who has entered a competition that has not begun. */
export interface EntrantsPicture extends Heading {
  type: 'entrants';
  /** Null for a place that is free. */
  places: (PicturedClub | null)[];
}

export interface ChampionPicture extends Heading {
  type: 'champion';
  headline: string;
  club: PicturedClub;
  facts: Fact[];
}

export interface SigningPicture extends Heading {
  type: 'signing';
  headline: string;
  player: Portrayed;
  name: string;
  about: string;
  /** Words, for a free agent. */
  from: Identity | string;
  to: Identity;
  facts: Fact[];
}

export type Picture =
  FixturePicture | ResultPicture | TablePicture | TiesPicture | EntrantsPicture | ChampionPicture | SigningPicture;

/** A picture, and the text that is posted with it. */
export interface Post {
  picture: Picture;
  title: string;
  /** Empty until there is a result to tell. */
  lines: string[];
}

/** What asks for this same post later, when "the latest" has become another. */
export type Pin = Partial<Record<'season' | 'round' | 'club' | 'signing', string | number>>;

export interface PinnedPost extends Post {
  pin: Pin;
}

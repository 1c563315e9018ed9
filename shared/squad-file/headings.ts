import { ATTRIBUTES, type Attribute } from '../squad/player.ts';
import { fold } from './table.ts';

/** What a column may be called in English, folded. Where a file has several, the earliest here is read. */
export const FIELD_HEADINGS = {
  name: 'name playername player shortname knownas fullname longname names players nickname webname',
  givenName: 'firstname givenname forename',
  surname: 'lastname surname familyname secondname',
  bestPosition: 'bestpos bestposition subposition',
  position: 'position positions playerpositions preferredpositions preferredposition pos elementtype',
  otherPositions: 'alternativepositions altpositions otherpositions secondaryposition secposition secondposition',
  lastResortPosition: 'line clubposition teamposition role plays',
  skill: 'skill skills skilllevel skillrating overall overallrating ovr ova ca currentability rating ability level',
  points: 'totalpoints',
  club: 'clubname currentclubname club teamname team squad',
  age: 'age',
  number: 'shirtnumber squadnumber clubjerseynumber jerseynumber clubkitnumber kitnumber shirtno shirt number no nr #',
};

export type Field = keyof typeof FIELD_HEADINGS;

export const POSITION_FIELDS = ['bestPosition', 'position', 'otherPositions', 'lastResortPosition'] as const;

/** Each attribute is the mean of the first group here of which the player has any. Our own name for it comes before all. */
const ATTRIBUTE_HEADINGS: Record<Attribute, string[]> = {
  crossing: ['cro', 'passing pas'],
  dribbling: ['dri'],
  finishing: ['fin', 'shooting sho'],
  firstTouch: ['fir ballcontrol', 'dribbling dri'],
  heading: ['hea headingaccuracy'],
  longShots: ['lon', 'shooting sho'],
  marking: ['mar defawareness defensiveawareness markingawareness', 'defending def'],
  passing: ['shortpassing longpassing', 'pas'],
  setPieces: ['fre cor freekicktaking freekicks corners freekickaccuracy fkaccuracy curve'],
  tackling: ['tck standingtackle slidingtackle', 'defending def'],
  technique: ['tec', 'ballcontrol curve volleys', 'dribbling dri'],
  aggression: ['agg'],
  composure: ['cmp'],
  decisions: ['dec reactions'],
  movement: ['otb offtheball attpositioning attackingposition attposition'],
  positioning: ['pos', 'interceptions defawareness defensiveawareness', 'defending def'],
  teamwork: ['tea', 'reactions shortpassing'],
  vision: ['vis', 'passing pas'],
  workRate: ['wor', 'stamina sta'],
  pace: ['acc pac acceleration sprintspeed speed'],
  stamina: ['sta fitness', 'physic physical physicality phy'],
  strength: ['str', 'physic physical physicality phy'],
  aerialReach: ['aer', 'gkdiving gkhandling', 'keeping goalkeeping'],
  handling: ['han gkhandling', 'keeping goalkeeping'],
  reflexes: ['ref gkreflexes gkdiving', 'keeping goalkeeping'],
};

export const KEEPER_POSITIONING = 'gkpositioning';

export const ATTRIBUTE_SOURCES = ATTRIBUTES.map((attribute) => ({
  attribute,
  groups: [attribute.toLowerCase(), ...ATTRIBUTE_HEADINGS[attribute]].map((group) => group.split(' ')),
}));

export const ATTRIBUTE_KEYS = new Set([
  ...ATTRIBUTE_SOURCES.flatMap(({ groups }) => groups.flat()),
  KEEPER_POSITIONING,
]);

/** The attribute that a column tells most about. */
export function attributeOfKey(key: string): Attribute {
  for (const rank of [0, 1, 2, 3]) {
    const source = ATTRIBUTE_SOURCES.find(({ groups }) => groups[rank]?.includes(key));
    if (source) return source.attribute;
  }
  return 'positioning';
}

/** The groups in which some dumps of sofifa put their attributes, as in `attacking_crossing`. */
const GROUP_PREFIX = /^(attacking|skill|movement|power|mentality|defending)_(?!moves|level|rating|posi?tion$)/i;
const SCALE = /[([]?\s*(?:[01]\s*(?:-|–|to)\s*|\/\s*|out of\s*)(5|10|20|99|100)\s*[)\]]?$/i;
const MAX_HEADING_LENGTH = 60;

export interface Heading {
  key: string;
  /** The top of the scale, if the heading states it, as in "Skill (1-20)". */
  top?: number;
}

export function readHeading(cell: string): Heading {
  const text = cell.trim();
  if (text.length > MAX_HEADING_LENGTH) return { key: '' };
  const top = SCALE.exec(text)?.[1];
  const bare = text.replace(SCALE, '').replace(GROUP_PREFIX, '');
  return { key: fold(bare.replace(/^goalkeeping_/i, 'gk').replace(/^#(?=.)/, '')), top: top ? Number(top) : undefined };
}

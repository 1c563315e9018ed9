import type { Line } from '../../shared/squad/positions.ts';

export const LINE_NAMES: Record<Line, string> = { GK: 'Goal', DF: 'Defence', MF: 'Midfield', FW: 'Attack' };

export const LINE_PLAYERS: Record<Line, string> = {
  GK: 'Goalkeepers',
  DF: 'Defenders',
  MF: 'Midfielders',
  FW: 'Forwards',
};

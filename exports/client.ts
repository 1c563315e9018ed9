// `dugout/client`: the page's own connection, with the loops that a bot needs.
export { Cups } from '../client/connection/cups.ts';
export * from '../client/connection/index.ts';
export { Squads } from '../client/connection/squads.ts';
export { type CupTurn, cupTurnsOf, type Turn, turnsOf } from '../client/connection/turns.ts';

import { BEFORE_KICK_OFF } from '../engine/events.ts';
import { bothSides, type Pair } from '../engine/sides.ts';
import type { Identity } from '../squad/identity.ts';
import type { ListedPlayer, Programme } from '../view/record.ts';
import { decodePlay, encodePlay } from './play-code.ts';
import type { Story } from './room.ts';

type Columns<Row> = { [Field in keyof Row]: Row[Field][] };

interface CodedStory extends Omit<Story, 'record'> {
  programme: Omit<Programme, 'teams'>;
  teams: Pair<Identity & { players: Partial<Columns<ListedPlayer>> }>;
  moment: number;
  play: string;
}

function inColumns<Row extends object>(rows: readonly Row[]): Partial<Columns<Row>> {
  const fields = Object.keys(rows[0] ?? {}) as (keyof Row)[];
  return Object.fromEntries(fields.map((field) => [field, rows.map((row) => row[field])])) as Columns<Row>;
}

function inRows<Row>(columns: Partial<Columns<Row>>): Row[] {
  const entries: [string, unknown[]][] = Object.entries(columns as object);
  const rowAt = (at: number): Row => Object.fromEntries(entries.map(([field, all]) => [field, all[at]])) as Row;
  return entries[0]?.[1].map((_, at) => rowAt(at)) ?? [];
}

/** DEFLATE's dictionary: what nearly every story has in it. It need not be complete, only the same at both ends. */
export const STORY_WORDS = [
  '{"card":{"id":"","status":"live","model":"possession","knockout":false,"squads":"levelled","paceMs":4000,',
  '"listed":false,"quick":false,"createdAt":18,"teams":[{"name":" United","colours":["#","#"],"crest":}],',
  '"levels":[null,null],"managers":[{"id":"","name":""}],"score":[0,0],"shootout":null,"winner":null,',
  '"time":{"period":2,"minute":,"added":0},"spectators":1,"url":"https://","bench":null,"chat":[],',
  '"programme":{"model":"possession","neutral":false,"knockout":false,"firstLeg":null,"forecast":{"goals":1.,',
  '"home":1.,"shortHanded":0.,"manUp":1.,"leading":1.,"trailing":1.,"prior":,"tiredness":,"draw":1.,"extraTime":0.,',
  '"quality":0.0,"late":0.}},"players":{"id":["p1","p2","p3","p4","p5","p6","p7","p8","p9","p10","p11","p12","p13",',
  '"p14","p15","p16","p17","p18","p19","p20","p21","p22","p23"],"name":[""],',
  '"number":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23],',
  '"line":["GK","DF","DF","DF","DF","MF","FW","MF","MF","FW","FW"],"positions":[["GK"],["RB","RWB"],["LB","LWB"],',
  '["CB"],["CB"],["DM","CM"],["RW","RM"],["CM","DM"],["ST"],["AM","CM"],["LW","LM"],["CM","AM"],["RM","RW"],',
  '["LM","LW"]],"ability":[12.,11.],"startingFitness":[100,100,100,100,100,100,100]}}],"moment":,"play":"',
].join('');

/** The story travels as this text, under raw DEFLATE. */
export function encodeStory({ record, ...rest }: Story): string {
  const { moment, events, sequences, fitness, teams, ...programme } = record;
  const coded: CodedStory = {
    ...rest,
    programme,
    teams: bothSides((side) => ({ ...teams[side], players: inColumns(teams[side].players) })),
    moment,
    play: encodePlay(record, BEFORE_KICK_OFF, teams),
  };
  return JSON.stringify(coded);
}

export function decodeStory(text: string): Story {
  const { programme, teams: coded, moment, play, ...rest }: CodedStory = JSON.parse(text);
  const teams = bothSides((side) => ({ ...coded[side], players: inRows<ListedPlayer>(coded[side].players) }));
  return { ...rest, record: { ...programme, teams, ...decodePlay(play, BEFORE_KICK_OFF, moment, teams) } };
}

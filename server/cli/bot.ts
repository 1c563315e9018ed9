import { Cups, Dugout, DugoutError } from 'dugout/client';
import { playCup, playMatch } from '../../examples/bot.ts';
import { HostError } from '../host-error.ts';

export interface BotFlags {
  url: string;
  match?: string;
  cup?: string;
  invite: string;
  name: string;
  passcode?: string;
}

async function resultOfMatch(dugout: Dugout, id: string): Promise<string> {
  const { teams, score, shootout } = await dugout.report(id);
  const penalties = shootout ? ` (${shootout.join('–')} on penalties)` : '';
  return `Full time: ${teams[0].name} ${score.join('–')} ${teams[1].name}${penalties}`;
}

async function resultOfCup(dugout: Dugout, id: string): Promise<string> {
  const { name, entrants, champion } = await new Cups(dugout).view(id);
  const winner = entrants.find((entrant) => entrant.id === champion);
  return winner ? `${winner.name} won ${name}.` : `${name} was cancelled.`;
}

export async function runBot({ url, match, cup, invite, name, passcode }: BotFlags): Promise<void> {
  const id = match ?? cup;
  if (id === undefined) throw new HostError('Say where to play, with --match ID or --cup ID.');
  if (!URL.canParse(url) || !/^https?:\/\//i.test(url)) {
    throw new HostError(`--url takes the server's address, such as http://127.0.0.1:2567, not "${url}".`);
  }
  const [play, resultOf] = cup === undefined ? [playMatch, resultOfMatch] : [playCup, resultOfCup];
  // The game is served from the root, so a whole invite link will do.
  const dugout = new Dugout(new URL(url).origin, null, passcode);
  try {
    await dugout.signUpBot(name);
    console.log(`${name} is joining ${cup === undefined ? 'match' : 'cup'} ${id}.`);
    await play(dugout, id, invite);
    console.log(await resultOf(dugout, id));
  } catch (error) {
    if (!(error instanceof DugoutError)) throw error;
    const reason = error.code === 'passcode' ? 'This server is private. Give the right --passcode.' : error.message;
    throw new HostError(`${dugout.url}: ${reason}`);
  }
}

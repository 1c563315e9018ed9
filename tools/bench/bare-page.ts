import { Client } from '@colyseus/sdk';
import { Dugout } from '../../client/connection/index.ts';
import type { RoomState } from '../../shared/protocol/room-state.ts';
import { type Page, sdkPage } from './sdk-page.ts';

/**
 * Asks of the server all that a page does, but keeps no record of the match. Ten thousand whole pages would need most
 * of a core, fall behind whenever the server was busy, and then send their commands all at once.
 */
export async function openBarePage(url: string, id: string, token: string | null): Promise<Page> {
  const seat = await new Dugout(url, token).call('POST /api/matches/:id/seat', { id });
  const room = await new Client(url).consumeSeatReservation<RoomState>(seat);
  let answered = '';
  const page = sdkPage(room, ({ wait, status }, send) => {
    if (token && wait !== answered && wait === 'break') void send({ type: 'ready' });
    if (token && wait !== answered && wait === 'decision') void send({ type: 'play-on' });
    answered = wait;
    return status === 'finished';
  });
  const dropped = new Promise((resolve) => room.onLeave(resolve));
  room.send('story');
  const finished = Promise.race([page.finished, dropped]);
  await Promise.race([new Promise((resolve) => room.onMessage('story', resolve)), finished]);
  return { ...page, finished };
}

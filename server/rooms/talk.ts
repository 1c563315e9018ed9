import type { Refusal } from '../../shared/engine/notices.ts';
import type { Side } from '../../shared/engine/sides.ts';
import { chatSchema, reactionSchema } from '../../shared/protocol/chat.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import type { ChatLine, Cheer } from '../../shared/protocol/room.ts';
import type { Audience } from '../match/audience.ts';
import { parseOrRefuse, Refused, unavailable } from '../refusal.ts';
import { isOutage } from '../store/outage.ts';
import type { RoomServices } from './guarded-room.ts';

interface Speaker {
  manager: Manager | null;
  side?: Side | null;
}

export async function chatLineOf(
  { limits, accounts }: RoomServices,
  audience: Audience,
  { manager, side = null }: Speaker,
  message: unknown,
): Promise<ChatLine> {
  if (!manager) throw new Refused(401, 'no-token', 'Choose a name to chat.');
  const { text } = parseOrRefuse(chatSchema, message);
  await limits.spend('chat', manager.id);
  return audience.say(await accounts.current(manager), side, text);
}

export async function cheerOf(
  { limits }: RoomServices,
  { roomId, sessionId }: { roomId: string; sessionId: string },
  { manager, side = null }: Speaker,
  message: unknown,
): Promise<Cheer> {
  const { reaction } = parseOrRefuse(reactionSchema, message);
  await limits.spend('reactions', manager?.id ?? sessionId);
  if (!side) await limits.spend('reactionsInRoom', roomId);
  return { reaction, side };
}

/** Why a message came to nothing, in words for its sender. Null if it was handled. `where` is for the log. */
export function refusalFrom({ log }: RoomServices, handling: Promise<void>, where: object): Promise<Refusal | null> {
  return handling.then(
    () => null,
    (err: unknown): Refusal => {
      if (err instanceof Refused) return { code: err.code, message: err.message };
      if (isOutage(err)) return { code: unavailable().code, message: unavailable().message };
      log.error({ err, ...where }, 'A message failed');
      return { code: 'internal', message: 'Something went wrong on the server.' };
    },
  );
}

import type { PushSubscription } from 'web-push';
import type { PushMessage } from '../../shared/protocol/notification-kinds.ts';
import { sha256 } from '../platform/crypto.ts';

/** `detail` is for the log, and never holds the endpoint. */
export type Outcome =
  | { type: 'accepted' | 'gone' }
  /** The service has certainly not taken it, so sending it again cannot make two. */
  | { type: 'try-again'; detail: string; afterMs: number }
  /** It was refused for good, or may have been taken. */
  | { type: 'failed'; detail: string };

export interface Post {
  subscription: PushSubscription;
  message: PushMessage;
  authorization: string;
  /** How long the service may keep it for a device that is off. */
  keepMs: number;
  signal: AbortSignal;
}

/** A gateway's 504 is left out, since the service behind it may have taken the message. */
const BUSY_STATUSES = [429, 500, 502, 503];

function outcomeOfAnswer({ ok, status, headers }: Response): Outcome {
  if (ok) return { type: 'accepted' };
  if (status === 404 || status === 410) return { type: 'gone' };
  const detail = `status ${status}`;
  if (!BUSY_STATUSES.includes(status)) return { type: 'failed', detail };
  return { type: 'try-again', detail, afterMs: 1000 * Number(headers.get('retry-after')) || 0 };
}

function outcomeOfError({ name, cause }: Error): Outcome {
  const { code = name, syscall } = (cause ?? {}) as NodeJS.ErrnoException;
  // An `AggregateError` holds the failed connection to each of a name's addresses.
  const neverConnected =
    syscall === 'connect' ||
    syscall === 'getaddrinfo' ||
    code === 'UND_ERR_CONNECT_TIMEOUT' ||
    cause instanceof AggregateError;
  return neverConnected ? { type: 'try-again', detail: code, afterMs: 0 } : { type: 'failed', detail: code };
}

/** Encrypts a message (RFC 8291) and posts it (RFC 8030). The library's own client has no limit on a slow answer. */
export async function post({ subscription, message, authorization, keepMs, signal }: Post): Promise<Outcome> {
  const { generateRequestDetails } = await import('web-push');
  const { headers, body } = generateRequestDetails(subscription, JSON.stringify(message), {
    headers: { Authorization: authorization },
    TTL: Math.max(0, Math.floor(keepMs / 1000)),
    // A dozing phone is woken only for these.
    urgency: message.kind === 'kick-off' || message.kind === 'ready' ? 'high' : 'normal',
    // The service can read this, so it is a hash that differs for each device.
    topic: sha256(`${subscription.keys.auth} ${message.tag}`).slice(0, 32),
  });
  try {
    const answer = await fetch(subscription.endpoint, { method: 'POST', headers, body, signal, redirect: 'manual' });
    answer.body?.cancel().catch(() => {});
    return outcomeOfAnswer(answer);
  } catch (error) {
    return outcomeOfError(error as Error);
  }
}

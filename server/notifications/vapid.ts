import type { VapidKeys } from 'web-push';
import { HOUR_MS } from '../../shared/durations.ts';
import type { Clock } from '../platform/clock.ts';
import { isLoopback } from '../platform/links.ts';
import { storedValue } from '../platform/store/secret.ts';
import type { Store } from '../platform/store/tables.ts';

/** Half of a signature's life. Apple asks not to be sent a new one more often than hourly. */
const SIGNATURES_KEPT_MS = 6 * HOUR_MS;
const NO_CONTACT = 'mailto:dugout@example.com';

/** A push service wants a way to reach the sender, and Apple's refuses one on `localhost`. */
function contactFor(origin: string): string {
  const { protocol, hostname } = new URL(origin);
  return protocol === 'https:' && !isLoopback(hostname) ? origin : NO_CONTACT;
}

/** The server's identity towards push services (RFC 8292). Its keys are made at first use, and kept in the store. */
export class Vapid {
  private keys?: VapidKeys;
  private readonly signatures = new Map<string, string>();
  private signedSince = 0;

  constructor(
    private readonly db: Store,
    private readonly clock: Clock,
  ) {}

  async publicKey(): Promise<string> {
    return (await this.readKeys()).publicKey;
  }

  /** The `Authorization` header for a message to `endpoint` from the server at `origin`. */
  async authorization(endpoint: string, origin: string): Promise<string> {
    const { publicKey, privateKey } = await this.readKeys();
    const { getVapidHeaders } = await import('web-push');
    if (this.clock.now() >= this.signedSince + SIGNATURES_KEPT_MS) {
      this.signatures.clear();
      this.signedSince = this.clock.now();
    }
    const [audience, contact] = [new URL(endpoint).origin, contactFor(origin)];
    const claims = `${audience} ${contact}`;
    const signature =
      this.signatures.get(claims) ??
      getVapidHeaders(audience, contact, publicKey, privateKey, 'aes128gcm').Authorization;
    this.signatures.set(claims, signature);
    return signature;
  }

  private async readKeys(): Promise<VapidKeys> {
    if (this.keys) return this.keys;
    const { generateVAPIDKeys } = await import('web-push');
    this.keys = JSON.parse(await storedValue(this.db, 'vapid-keys', JSON.stringify(generateVAPIDKeys()))) as VapidKeys;
    return this.keys;
  }
}

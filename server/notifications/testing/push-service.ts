import { createDecipheriv, createECDH, createPublicKey, type ECDH, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { expect } from 'vitest';
import type { PushMessage } from '../../../shared/protocol/notification-kinds.ts';

const DAY_S = 86_400;

/** RFC 8291 section 3.4, and the one record of RFC 8188. It shares no code with the library that encrypts. */
export function decrypt(body: Buffer, receiver: ECDH, authSecret: Buffer) {
  const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, size: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, info, size));
  const [salt, recordSize, senderKey, record] = [
    body.subarray(0, 16),
    body.readUInt32BE(16),
    body.subarray(21, 86),
    body.subarray(86),
  ];
  expect([body[20], recordSize > record.length]).toEqual([65, true]);
  const keyInfo = Buffer.concat([Buffer.from('WebPush: info\0'), receiver.getPublicKey(), senderKey]);
  const material = derive(receiver.computeSecret(senderKey), authSecret, keyInfo, 32);
  const key = derive(material, salt, 'Content-Encoding: aes128gcm\0', 16);
  const cipher = createDecipheriv('aes-128-gcm', key, derive(material, salt, 'Content-Encoding: nonce\0', 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  const delimiter = padded.findLastIndex((byte) => byte !== 0);
  expect(padded[delimiter]).toBe(2);
  return padded.subarray(0, delimiter).toString();
}

/** RFC 8292 sections 2, 3 and 4.2. */
function checkVapid(authorization: string, audience: string, serverKey: string) {
  const [, header, claims, signature, key] = authorization.match(/^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/);
  const read = (part: string) => JSON.parse(Buffer.from(part, 'base64url').toString());
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${header}.${claims}`);
  const isSigned = verify(
    'sha256',
    signed,
    { key: publicKey, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  expect([key, read(header).alg, isSigned]).toEqual([serverKey, 'ES256', true]);
  const { aud, exp, sub } = read(claims);
  expect([aud, sub]).toEqual([audience, expect.stringMatching(/^(mailto|https):/)]);
  expect(exp - Date.now() / 1000).toSatisfy((leftS: number) => leftS > 0 && leftS <= DAY_S);
}

/** RFC 8030 section 5, and the limit on size of RFC 8291 section 4. */
function checkRequest(method: string, headers: IncomingHttpHeaders, body: Buffer) {
  expect([method, body.length <= 4096]).toEqual(['POST', true]);
  expect(headers).toMatchObject({
    'content-encoding': 'aes128gcm',
    ttl: expect.stringMatching(/^\d+$/),
    urgency: expect.stringMatching(/^(very-low|low|normal|high)$/),
    topic: expect.stringMatching(/^[\w-]{1,32}$/),
  });
}

/** A push service on loopback, and the browsers behind it. `close` throws if any request broke the protocol. */
export async function startPushService() {
  const devices = new Map<string, ReturnType<typeof newDevice>>();
  const faults: unknown[] = [];
  const server = createServer(async (request, response) => {
    try {
      const device = devices.get(url + request.url);
      const body = await buffer(request);
      checkRequest(request.method, request.headers, body);
      checkVapid(request.headers.authorization, url, device.serverKey);
      device.requests.push({ headers: request.headers, message: JSON.parse(device.decrypt(body)) });
      const [status, headers] = device.answers.shift() ?? [201, { location: `${url}/message` }];
      if (status !== 'never') response.writeHead(status, headers).end();
    } catch (fault) {
      faults.push(fault);
      response.writeHead(400).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  function newDevice(serverKey: string, service: string) {
    const [receiver, auth] = [createECDH('prime256v1'), randomBytes(16)];
    const requests: { headers: IncomingHttpHeaders; message: PushMessage }[] = [];
    return {
      serverKey,
      endpoint: `${url}/${service}/${devices.size}`,
      keys: { p256dh: receiver.generateKeys('base64url'), auth: auth.toString('base64url') },
      requests,
      /** For its next requests. After those, it accepts. */
      answers: [] as [status: number | 'never', headers?: Record<string, string>][],
      decrypt: (body: Buffer) => decrypt(body, receiver, auth),
      /** What has come since the last call. */
      take: () => requests.splice(0).map(({ message }) => message),
    };
  }

  return {
    url,
    /** For the server under test, in place of the known services. It lets nothing else in. */
    pushServiceOf: (endpoint: string) => (endpoint.startsWith(`${url}/`) ? endpoint.split('/')[3] : null),
    /** A browser subscribes, for messages from the server that has this key. */
    device(serverKey: string, service = 'usual') {
      const device = newDevice(serverKey, service);
      devices.set(device.endpoint, device);
      return device;
    },
    close() {
      server.close().closeAllConnections();
      expect(faults).toEqual([]);
    },
  };
}

import { expect, test } from 'vitest';
import { pushServiceOf } from './push-services.ts';

test.each([
  ['https://fcm.googleapis.com/fcm/send/abc:APA91', 'google'],
  ['https://FCM.googleapis.com:443/wp/abc', 'google'],
  ['https://jmt17.google.com/fcm/send/abc', 'google'],
  ['https://updates.push.services.mozilla.com/wpush/v2/abc', 'mozilla'],
  ['https://web.push.apple.com/abc', 'apple'],
  ['https://wns2-par02p.notify.windows.com/w/?token=a%2bb', 'microsoft'],
])('%s belongs to a browser’s push service', (endpoint, service) => {
  expect(pushServiceOf(endpoint)).toBe(service);
});

test.each([
  'http://fcm.googleapis.com/abc',
  'wss://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://fcm.googleapis.com:80/abc',
  'https://user@fcm.googleapis.com/abc',
  'https://:secret@fcm.googleapis.com/abc',
  'https://fcm.googleapis.com@other.example/abc',
  'https://fcm.googleapis.com:443@other.example/abc',
  'https://other.example\\@fcm.googleapis.com/abc',
  'https://other.example#@fcm.googleapis.com/abc',
  'https://other.example/fcm.googleapis.com',
  'https://other.example?.push.apple.com',
  'https://fcm.googleapis.com.other.example/abc',
  'https://fcm.googleapis.com./abc',
  'https://fcm-googleapis.com/abc',
  'https://notfcm.googleapis.com/abc',
  'https://bucket.fcm.googleapis.com/abc',
  'https://storage.googleapis.com/abc',
  'https://script.google.com/abc',
  'https://fcm.googleapıs.com/abc',
  'https://web.push.аpple.com/abc',
  'https://webpush.apple.com/abc',
  'https://.push.apple.com/abc',
  'https://push.services.mozilla.com.other.example/abc',
  'https://mynotify.windows.com/abc',
  'https://localhost/abc',
  'https://127.0.0.1/abc',
  'https://2130706433/abc',
  'https://[::1]/abc',
  'https://192.0.2.1/abc',
  'blob:https://fcm.googleapis.com/abc',
  '//fcm.googleapis.com/abc',
  '',
])('"%s" belongs to none', (endpoint) => {
  expect(pushServiceOf(endpoint)).toBeNull();
});

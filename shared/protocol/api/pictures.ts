import { cupPictureQuerySchema, leaguePictureQuerySchema, pictureQuerySchema, shareSchema } from '../pictures.ts';
import type { EndpointTable } from './endpoint.ts';

export const PICTURE_ENDPOINTS = {
  'GET /api/matches/:id/picture.png': {
    summary: 'The result, or until full time the fixture, in 1200 × 630',
    auth: 'none',
    query: pictureQuerySchema,
    answer: 'image/png',
  },
  'GET /api/cups/:id/picture.png': {
    summary: "A round's table or ties, or the champion, in 1200 × 630",
    auth: 'none',
    query: cupPictureQuerySchema,
    answer: 'image/png',
  },
  'GET /api/leagues/:id/picture.png': {
    summary: "A round's table or ties, a season's champion or a signing, in 1200 × 630",
    auth: 'none',
    query: leaguePictureQuerySchema,
    answer: 'image/png',
  },
  'GET /api/matches/:id/share': {
    summary: "The text and the link to post with the match's picture",
    auth: 'none',
    query: pictureQuerySchema,
    answer: shareSchema,
  },
  'GET /api/cups/:id/share': {
    summary: 'The text and the link to post with a picture of the cup',
    auth: 'none',
    query: cupPictureQuerySchema,
    answer: shareSchema,
  },
  'GET /api/leagues/:id/share': {
    summary: 'The text and the link to post with a picture of the league',
    auth: 'none',
    query: leaguePictureQuerySchema,
    answer: shareSchema,
  },
} satisfies EndpointTable;

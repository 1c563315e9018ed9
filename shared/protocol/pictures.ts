import { z } from 'zod';
import { numberInText } from './leagues.ts';

export const pictureQuerySchema = z.object({
  lang: z.string().optional().describe('Overrides `Accept-Language`.'),
});

export const cupPictureQuerySchema = pictureQuerySchema.extend({
  round: numberInText.optional().describe('From 0: a round that is over. Without it, the latest, or the champion.'),
  club: z.string().max(64).optional().describe('Where a round needs several pictures: the one with this club in it.'),
});

export const leaguePictureQuerySchema = cupPictureQuerySchema.extend({
  season: numberInText.optional().describe('From 1. Without it, the present one.'),
  signing: numberInText.optional().describe("The `seq` of a signing in the league's news."),
});

export const shareSchema = z.object({
  title: z.string(),
  lines: z.array(z.string()).describe('To post under the title.'),
  url: z.string().describe('A link whose preview is this picture, in this language.'),
  picture: z.string().describe("The PNG's path. It changes when the picture does."),
});

export type CupPictureQuery = z.output<typeof cupPictureQuerySchema>;
export type LeaguePictureQuery = z.output<typeof leaguePictureQuerySchema>;
export type Share = z.infer<typeof shareSchema>;

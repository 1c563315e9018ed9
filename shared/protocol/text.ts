import { z } from 'zod';
import { MAX_NAME_LENGTH } from './limits.ts';

/** Control characters, line breaks, halves of a surrogate pair, and marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;

/** One line that a person typed, trimmed. */
export function lineOfText(maxLength: number): z.ZodString {
  return z
    .string()
    .refine((text) => !UNPRINTABLE.test(text), 'must not hold control characters')
    .trim()
    .refine((text) => VISIBLE.test(text), 'must not be blank')
    .refine((text) => [...text].length <= maxLength, `must be at most ${maxLength} characters`)
    .meta({ minLength: 1, maxLength });
}

export const nameSchema = lineOfText(MAX_NAME_LENGTH);

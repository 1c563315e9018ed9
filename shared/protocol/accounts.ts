import { z } from 'zod';
import { PASSWORD_LENGTH, USERNAME_LENGTH } from './limits.ts';

/** Phones capitalise the first letter and add a space after a word, so neither counts. */
export function tidyUsername(typed: string): string {
  return typed.normalize('NFKC').trim().toLowerCase();
}

const typedUsername = z.string().max(200).overwrite(tidyUsername);
const newUsername = typedUsername
  .min(USERNAME_LENGTH.min, `must be at least ${USERNAME_LENGTH.min} characters`)
  .max(USERNAME_LENGTH.max, `must be at most ${USERNAME_LENGTH.max} characters`)
  .refine(
    (name) => /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*$/u.test(name) && !/\p{Default_Ignorable_Code_Point}/u.test(name),
    'must start with a letter or digit, and hold only those, dots, dashes and underscores',
  );

const typedPassword = z.string().max(PASSWORD_LENGTH.max, `must be at most ${PASSWORD_LENGTH.max} characters`);
const newPassword = typedPassword.min(PASSWORD_LENGTH.min, `must be at least ${PASSWORD_LENGTH.min} characters`);

export const accountSchema = z.object({ username: z.string().nullable().describe('Null for a guest.') });
export const claimSchema = z.strictObject({ username: newUsername, password: newPassword });
export const signInSchema = z.strictObject({ username: typedUsername, password: typedPassword });
export const passwordChangeSchema = z.strictObject({ current: typedPassword, password: newPassword });
export const deletionSchema = z.strictObject({ password: typedPassword.optional().describe('A guest has none.') });

export type Account = z.infer<typeof accountSchema>;

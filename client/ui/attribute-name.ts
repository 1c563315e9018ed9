import type { Attribute } from '../../shared/squad/player.ts';

export function attributeName(attribute: Attribute): string {
  return attribute.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

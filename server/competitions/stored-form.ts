import type { Form, PlayerForm } from '../../shared/cup/form.ts';

// `cup_squads.form` is a JSON object by player id.

export function parseForm(json: string): Form {
  return Object.entries<Omit<PlayerForm, 'id'>>(JSON.parse(json)).map(([id, figures]) => ({ id, ...figures }));
}

export function serializeForm(form: Form): string {
  return JSON.stringify(Object.fromEntries(form.map(({ id, ...figures }) => [id, figures])));
}

/** What fits under a shirt: all but the first name, so that "van Dijk" stays whole. */
export function surnameOf(name: string): string {
  return name.slice(name.indexOf(' ') + 1);
}

export function figure(amount: number): string {
  return amount.toLocaleString('en', { maximumFractionDigits: 1, notation: amount < 1e7 ? 'standard' : 'compact' });
}

export function howOften(everyDays: number): string {
  return { 1: 'a day', 7: 'a week' }[everyDays] ?? `every ${everyDays} days`;
}

export function timeLeft(ms: number): string {
  const seconds = Math.max(1, Math.ceil(ms / 1000));
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.ceil(seconds / 60);
  if (minutes < 60) return `${minutes} min`;
  return minutes % 60 === 0 ? `${minutes / 60} h` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

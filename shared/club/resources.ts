const RESOURCE_GROUPS = {
  cash: ['cash'],
  common: ['training', 'materials'],
  rare: ['scouting', 'medicine', 'analysis', 'prestige'],
} as const;

/** What a club can hold. */
export const RESOURCES = Object.values(RESOURCE_GROUPS).flat();
export type ClubResource = (typeof RESOURCES)[number];

/** Only an academy holds prospects. */
export type ResourceType = ClubResource | 'prospects';

export type Stocks = Record<ClubResource, number>;
export type Price = Partial<Stocks>;

export function stocksOf(amount: (type: ClubResource) => number): Stocks {
  // biome-ignore format: a row for each group
  return {
    cash: amount('cash'),
    training: amount('training'), materials: amount('materials'),
    scouting: amount('scouting'), medicine: amount('medicine'), analysis: amount('analysis'), prestige: amount('prestige'),
  };
}

/** The resources that a price names, in their usual order. */
export function partsOf(price: Price): [ClubResource, number][] {
  return RESOURCES.filter((type) => price[type]).map((type) => [type, price[type] ?? 0]);
}

/** What is lacking. It has no parts when the price can be paid. */
export function shortfall(stocks: Stocks, price: Price): Stocks {
  return stocksOf((type) => Math.max(0, (price[type] ?? 0) - stocks[type]));
}

export function canPay(stocks: Stocks, price: Price): boolean {
  return RESOURCES.every((type) => stocks[type] >= (price[type] ?? 0));
}

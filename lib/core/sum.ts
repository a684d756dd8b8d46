export const sumOf = <Item>(items: Item[], value: (item: Item) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

export const sum = (values: number[]): number => sumOf(values, (value) => value);

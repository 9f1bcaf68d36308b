import { formatAmount, formatValue, inAMonth } from './amounts';

const hour = { hours: 1, cpuHours: 2, memoryGibHours: 0 };
const unpriced = { ...hour, unpricedClusters: ['west'] };
const t = key => key;

it('a cost that cannot be read is a dash, and so is a sum that has it', () => {
  expect([
    formatAmount(t, unpriced, 'EUR'),
    formatValue(t, inAMonth([{ ...hour, cost: 1 }, unpriced]), 'EUR'),
  ]).toEqual(['–', '–']);
});

it('a total that leaves a cluster out shows the cost of the others', () => {
  expect(formatAmount(t, { ...unpriced, cost: 3 }, 'EUR')).toContain('3');
});

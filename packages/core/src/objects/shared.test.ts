import { shared } from './shared';

describe('shared', () => {
  it('gives equal values one copy', () => {
    expect(shared({ app: 'shop' })).toBe(shared({ app: 'shop' }));
    expect(shared({ app: 'shop' })).not.toBe(shared({ app: 'cart' }));
  });

  it('is not changed through what it was given', () => {
    const labels = { app: 'till' };
    const copy = shared(labels);
    labels.app = 'other';
    expect(copy).toEqual({ app: 'till' });
  });

  it('copies a value that is too large to share', () => {
    const annotations = { note: 'x'.repeat(2 ** 21) };
    expect(shared(annotations)).toEqual(annotations);
  });
});

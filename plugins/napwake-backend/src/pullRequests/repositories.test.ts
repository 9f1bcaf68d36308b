import { sourceAt } from './repositories';

it.each([
  'https://git.example.com/shop/deploy/blob/main/catalog-info.yaml',
  'https://git.example.com/shop/deploy/tree/main/src/branch/other/',
  'https://git.example.com/shop/deploy/-/blob/main/catalog-info.yaml',
  'https://git.example.com/shop/deploy/src/branch/main/catalog-info.yaml',
  'https://git.example.com/shop/deploy/src/branch/main/',
])('the location %s names its repository and its branch', location =>
  expect(sourceAt(location)).toEqual([
    { url: 'https://git.example.com/shop/deploy', revision: 'main' },
  ]),
);

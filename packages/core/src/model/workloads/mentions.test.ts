import { servicesNamedIn } from './mentions';

it.each([
  ['DB_HOST', 'db', ['shop/db']],
  ['DATABASE', 'postgres://app:pw@DB:5432/orders', ['shop/db']],
  ['A', 'http://search.other/api/v1', ['other/search']],
  ['A', 'cache.other.svc.cluster.local', ['other/cache']],
  ['A', 'kafka-0.kafka.other:9092,b:9092', ['other/kafka', 'shop/b']],
  ['', 'serve --upstream api --name web', ['shop/api']],
  ['app.yaml', 'redis:\n  host: "cache"\n  mode: web', ['shop/cache']],
  ['MODE', 'api', []],
  ['A', 'https://www.example.com/api', []],
])('%s=%j names %j', (key, text, expected) => {
  const known = [
    'shop/db',
    'shop/app',
    'shop/orders',
    'shop/postgres',
    'other/search',
    'other/cache',
    'other/kafka',
    'shop/b',
    'shop/api',
    'shop/web',
    'shop/cache',
  ];
  expect(
    servicesNamedIn({ where: '', key, text }, 'shop').filter(name =>
      known.includes(name),
    ),
  ).toEqual(expected);
});

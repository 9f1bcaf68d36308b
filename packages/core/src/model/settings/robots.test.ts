import { isRobot, parseRobots } from './robots';

const visitor = {
  address: '10.0.0.1',
  forwardedFor: '2001:db8::1',
  agent: 'Mozilla/5.0 (compatible; Fetcher/2.1)',
  path: '/feed',
};

it.each([
  ['10.0.0.1', true],
  ['10.0.0.10', false],
  ['2001:DB8::1', true],
  ['other\r\n fetcher \r\n', true],
  [`/feed ${visitor.agent}`, true],
  [`/cart ${visitor.agent}`, false],
  ['\n \n', false],
  ['none', false],
])('robots: %j takes this visitor for a robot: %s', (typed, expected) =>
  expect(isRobot(parseRobots(typed).value, visitor)).toBe(expected),
);

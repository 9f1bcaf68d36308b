import { repositoryName } from './sources';

it.each([
  ['git@github.com:shop/deploy.git', 'github.com'],
  ['git@github.com/shop/deploy', 'github.com'],
  ['ssh://git@ssh.github.com:443/shop/deploy.git', 'github.com'],
  ['ssh://git@altssh.gitlab.com:443/shop/deploy', 'gitlab.com'],
  ['https://token@ssh.example.com/shop/deploy/', 'ssh.example.com'],
])('%s is on %s', (url, host) => {
  expect(repositoryName(url)).toBe(`${host}/shop/deploy`);
});

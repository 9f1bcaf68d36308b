import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { root } from '../harness/root';

const { loadWhenUsed } = require(`${root}/scripts/packing/loadWhenUsed`);

it('a built program loads a seldom-used library at its first use, by either kind of import', async () => {
  const { outputFiles } = await build({
    stdin: {
      resolveDir: root,
      contents: `
        import Holidays from 'date-holidays';
        import { parse } from 'csv-parse/sync';
        import { RE2JS } from 're2js';
        import { satisfies } from 'semver';
        import { Parser } from 'tar';
        const isLoaded = () => process.moduleLoadList.includes('NativeModule zlib');
        console.log(JSON.stringify([
          isLoaded(), typeof new Parser().write, isLoaded(),
          new Holidays().getCountries('en').DE, parse('a,b'),
          RE2JS.matches('a+', 'aa'), satisfies('1.2.3', '^1'),
        ]));`,
    },
    bundle: true,
    platform: 'node',
    plugins: [loadWhenUsed],
    write: false,
  });
  expect(
    JSON.parse(execFileSync('node', { input: outputFiles[0].text }).toString()),
  ).toEqual([false, 'function', true, 'Germany', [['a', 'b']], true, true]);
});

const fs = require('node:fs');
const path = require('node:path');
const { progress, root, runStep } = require('../setup/shell');
const { ensureWorkspace, ensureYarn } = require('../setup/workspace');
const { RELEASED } = require('./packages');

/** @param {string} out */
function packAll(out) {
  ensureWorkspace();
  ensureYarn();
  fs.mkdirSync(out, { recursive: true });
  for (const [name, folder] of Object.entries(RELEASED)) {
    const file = path.join(out, `${name}.tgz`);
    progress(`Packing ${path.relative(root, file)}`);
    runStep('yarn', ['pack', '--out', file], { cwd: path.join(root, folder) });
  }
}

module.exports = { packAll };

const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { root } = require('./shell');

const generated = new Set(['node_modules', 'dist']);

/**
 * @param {import('node:crypto').Hash} hash
 * @param {string} relativePath
 */
function addToHash(hash, relativePath) {
  const file = path.join(root, relativePath);
  if (!fs.statSync(file).isDirectory()) {
    hash.update(relativePath).update(fs.readFileSync(file));
    return;
  }
  for (const name of fs.readdirSync(file).sort()) {
    if (!generated.has(name)) addToHash(hash, path.join(relativePath, name));
  }
}

/**
 * Runs `build` unless `folder` was built from exactly these inputs, by this Node.js.
 * @param {{ folder: string, inputs: string[], nodeVersion: string }} target
 * @param {() => void} build
 */
function buildWhenChanged({ folder, inputs, nodeVersion }, build) {
  const fingerprint = () => {
    const hash = createHash('sha256').update(nodeVersion);
    inputs.forEach(input => addToHash(hash, input));
    return hash.digest('hex');
  };
  const stamp = path.join(root, folder, '.napwake-stamp');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === fingerprint())
    return;
  // A build that fails halfway must not pass for the earlier one.
  fs.rmSync(stamp, { force: true });
  build();
  // Taken again, because an install may rewrite the lockfile.
  fs.writeFileSync(stamp, fingerprint());
}

module.exports = { buildWhenChanged };

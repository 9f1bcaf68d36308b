const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');

/** @param {string} file */
const sha256Of = file =>
  createHash('sha256').update(fs.readFileSync(file)).digest('hex');

/**
 * As `sha256sum --check` reads them.
 * @param {string} folder
 */
function writeChecksums(folder) {
  const lines = fs
    .readdirSync(folder)
    .sort()
    .map(name => `${sha256Of(path.join(folder, name))}  ${name}\n`);
  fs.writeFileSync(path.join(folder, 'SHA256SUMS'), lines.join(''));
}

module.exports = { sha256Of, writeChecksums };

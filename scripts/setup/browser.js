const fs = require('node:fs');
const {
  findProgram,
  installFromDebian,
  runStep,
  SetupError,
} = require('./shell');

const findChromium = () =>
  ['chromium', 'chromium-browser', 'google-chrome']
    .map(name => findProgram(name))
    .find(Boolean);

/** Sets NAPWAKE_BROWSER, or leaves it unset after Playwright has downloaded its own. */
function ensureBrowser() {
  const named = process.env.NAPWAKE_BROWSER;
  if (named) {
    if (!fs.existsSync(named))
      throw new SetupError(
        `NAPWAKE_BROWSER names ${named}, which does not exist.`,
      );
    return;
  }
  if (!findChromium()) installFromDebian('chromium', 'fonts-liberation');
  const found = findChromium();
  if (found) {
    process.env.NAPWAKE_BROWSER = found;
    return;
  }
  try {
    runStep('playwright', ['install', 'chromium']);
  } catch {
    throw new SetupError(
      'The browser tests need Chromium, and Playwright could not download it. Install Chromium or Chrome, and put it on PATH or name it in NAPWAKE_BROWSER.',
    );
  }
}

module.exports = { ensureBrowser };

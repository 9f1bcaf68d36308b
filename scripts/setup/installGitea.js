const { ensureGitea } = require('./servers');

// A process of its own, so that `npm start` goes on meanwhile.
try {
  process.send?.({ giteaFolder: ensureGitea() }, () => process.disconnect());
} catch (error) {
  console.error(
    `${/** @type {Error} */ (error).message}\nThe sandbox runs without pull requests.`,
  );
  process.disconnect();
}

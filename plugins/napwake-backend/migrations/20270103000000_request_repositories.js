/**
 * The first release stored only a request's URL. Its repository is that URL without the scheme and the request's number.
 * @param {import('knex').Knex} knex
 */
exports.up = async function up(knex) {
  const rows = await knex('pull_requests')
    .whereNull('repository')
    .distinct('url');
  for (const { url } of rows) {
    const { host, pathname } = new URL(url);
    const repository =
      host + pathname.replace(/\/(pull|-\/merge_requests)\/\d+$/, '');
    await knex('pull_requests').where({ url }).update({ repository });
  }
};

exports.down = async function down() {};

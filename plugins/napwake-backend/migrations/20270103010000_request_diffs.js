/** @param {import('knex').Knex} knex */
exports.up = async function up(knex) {
  await knex.schema.alterTable('pull_requests', table => {
    table.text('base').comment('The branch that it goes into');
    table.text('base_commit').comment('Of that branch, when it was asked for');
    table.text('diff').comment('Of its first file, which shows a revert');
  });
};

/** @param {import('knex').Knex} knex */
exports.down = async function down(knex) {
  await knex.schema.alterTable('pull_requests', table =>
    table.dropColumns('base', 'base_commit', 'diff'),
  );
};

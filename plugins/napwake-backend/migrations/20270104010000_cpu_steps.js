/** @param {import('knex').Knex} knex */
exports.up = async function up(knex) {
  await knex.schema.createTable('cpu_steps', table => {
    table.string('cluster').notNullable();
    table
      .integer('bucket')
      .notNullable()
      .comment("From a hash of each workload's key");
    table.bigInteger('started').notNullable();
    table.bigInteger('ended').notNullable().index();
    table
      .text('readings')
      .notNullable()
      .comment('JSON by workload: its mean cores, and 1 if that was use');
    table.primary(['cluster', 'bucket', 'ended']);
  });
};

/** @param {import('knex').Knex} knex */
exports.down = knex => knex.schema.dropTable('cpu_steps');

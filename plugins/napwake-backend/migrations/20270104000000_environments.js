/** @param {import('knex').Knex} knex */
exports.up = async function up(knex) {
  await knex.schema.createTable('reservations', table => {
    table.comment(
      'What each managed workload really reserved, asleep or awake',
    );
    table.string('id', 64).primary();
    for (const column of [
      'cluster',
      'namespace',
      'kind',
      'name',
      'entity',
      'owner',
    ])
      table.string(column).notNullable();
    table.bigInteger('started').notNullable().index();
    table.bigInteger('ended').index().comment('Null while it lasts');
    table.double('cpu').notNullable();
    table.double('memory').notNullable().comment('GiB');
    table.text('footprint').comment('As that of a span');
  });
  await knex.schema.createTable('namespace_labels', table => {
    table.string('cluster').notNullable();
    table.string('namespace', 63).notNullable();
    table.text('labels').notNullable().comment('JSON, as last seen');
    table.primary(['cluster', 'namespace']);
  });
  await knex.schema.createTable('month_prices', table => {
    table.string('month', 7).notNullable();
    table.string('cluster').notNullable();
    table
      .text('prices')
      .notNullable()
      .comment('JSON: the last that were read in that month');
    table.primary(['month', 'cluster']);
  });
  await knex.schema.createTable('notices', table => {
    table.comment('What owners have been told, and are not told again');
    table.string('id', 64).primary();
    table.bigInteger('time').notNullable().comment('When it was last true');
  });
  await knex.schema.alterTable('nodes_gone', table => {
    table
      .text('offer')
      .comment('JSON: the cores, GiB and footprint of one of them, on average');
  });
};

/** @param {import('knex').Knex} knex */
exports.down = async function down(knex) {
  await knex.schema.alterTable('nodes_gone', table =>
    table.dropColumns('offer'),
  );
  for (const table of [
    'notices',
    'month_prices',
    'namespace_labels',
    'reservations',
  ])
    await knex.schema.dropTable(table);
};

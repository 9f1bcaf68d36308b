const { builtInTools, objectSourcesOf } = require('@napwake/core');

/** The chart's rights to the objects that the tools' descriptors and the autoscalers read. */
module.exports = () =>
  objectSourcesOf(builtInTools).map(({ group, plural, onlyNamed }) => ({
    apiGroups: [group],
    resources: [plural],
    resourceNames: onlyNamed && [onlyNamed],
    verbs: ['list', 'watch'],
  }));

const { builtInTools } = require('../../packages/core/src/tools/builtInTools');
const {
  objectSourcesOf,
} = require('../../packages/core/src/lifecycle/onboarding/objectSources');

/** The chart's rights to the objects that the tools' descriptors and the autoscalers read. */
module.exports = () =>
  objectSourcesOf(builtInTools).map(({ group, plural, onlyNamed }) => ({
    apiGroups: [group],
    resources: [plural],
    resourceNames: onlyNamed && [onlyNamed],
    verbs: ['list', 'watch'],
  }));

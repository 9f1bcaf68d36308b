module.exports = require('@backstage/cli/config/eslint-factory')(__dirname, {
  overrides: [
    {
      files: ['*.test.ts', 'conformance/*.ts'],
      // The harness's `until…` functions wait for an expectation to hold, and fail if it never does.
      rules: {
        'jest/expect-expect': [
          'error',
          { assertFunctionNames: ['expect', '**.until*', 'until*'] },
        ],
      },
    },
  ],
});

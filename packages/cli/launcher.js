#!/usr/bin/env node
const { enableCompileCache } = require('node:module');
const { homedir } = require('node:os');
const path = require('node:path');

if (!enableCompileCache) {
  console.error(
    `error: kubectl napwake needs Node.js 22.19 or later, and this is ${process.versions.node}. Put a newer one first on PATH.`,
  );
  process.exit(1);
}

// Compiling takes half of a short command's time, and only a file that loads after this call is cached.
const cache = process.env.KUBECACHEDIR || path.join(homedir(), '.kube/cache');
enableCompileCache(path.join(cache, 'napwake'));
require('./main.js');

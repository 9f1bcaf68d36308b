#!/usr/bin/env node
const { enableCompileCache } = require('node:module');
const { homedir } = require('node:os');
const path = require('node:path');

// Compiling takes half of a short command's time, and only a file that loads after this call is cached.
const cache = process.env.KUBECACHEDIR || path.join(homedir(), '.kube/cache');
enableCompileCache(path.join(cache, 'napwake'));
require('./main.js');

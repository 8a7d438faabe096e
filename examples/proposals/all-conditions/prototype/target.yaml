module: runtime.mjs
quiet: 0s

import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { defineConfig } from 'tsdown'

const entries = {
  cli: 'harness/cli.ts',
  index: 'harness/index.ts',
  vitest: 'harness/in-process/vitest.ts',
  msw: 'harness/in-process/msw.ts',
  'report-page': 'harness/html/page/main.ts',
  'build-catalogue': 'scripts/build-catalogue.ts',
  'github-action': 'harness/gate/github-action.ts',
  'record-catalogue': 'scripts/record-catalogue.ts',
  'reference-runtime': 'reference-runtime/main.ts',
}

export default defineConfig({
  entry: Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(file))),
  fixedExtension: false,
  copy: existsSync('harness/html/page') ? ['harness/html/page/*.css'] : [],
  dts: false,
  banner: ({ fileName }) => (fileName === 'cli.js' ? '#!/usr/bin/env node' : undefined),
  hooks: { 'build:done': () => void execFileSync(process.execPath, ['dist/build-catalogue.js'], { stdio: 'inherit' }) },
  logLevel: 'warn',
})

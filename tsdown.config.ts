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
  'reference-runtime': 'reference-runtime/main.ts',
}

export default defineConfig({
  entry: Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(file))),
  fixedExtension: false,
  copy: ['harness/html/page/report-page.css'].filter((file) => existsSync(file)),
  dts: false,
  hooks: { 'build:done': () => void execFileSync(process.execPath, ['dist/build-catalogue.js'], { stdio: 'inherit' }) },
  logLevel: 'warn',
})

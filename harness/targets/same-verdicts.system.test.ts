import { beforeAll, describe, expect, test } from 'vitest'
import { referenceDriver } from '../../reference-runtime/index.ts'
import { throughMsw } from '../in-process/msw.ts'
import { type Report, run, terminalText } from '../index.ts'
import { NO_ENGINE, referenceImage } from './container.support.ts'
import { REFERENCE, runningReference, targetFile } from './files.support.ts'

const image = referenceImage()

/** Each case's status and broken requirements, leaving out the cases that restart unless asked. */
function verdicts({ cases }: Report, left = new Set()) {
  const broken = (violations) => [...new Set(violations.map(({ requirement }) => requirement))].sort()
  return cases
    .filter(({ id }) => !left.has(id))
    .map(({ id, status, violations }) => [id, status, ...broken(violations)].join(' '))
}

describe.each([
  ['the reference runtime', [], 0],
  ['ignores-args-hash', ['ignores-args-hash'], 1],
])('%s gets the verdicts that it gets as a command', (_, fault, exit) => {
  let asCommand: Report
  beforeAll(async () => {
    asCommand = await run({ target: targetFile({ command: [process.execPath, REFERENCE, ...fault] }) })
    expect(asCommand.verdict.exit, terminalText(asCommand)).toBe(exit)
  })

  function expectSameButForRestarts(report: Report) {
    const left = report.cases.filter(({ reason }) => reason === 'The runtime lacks: restart.').map(({ id }) => id)
    expect(left.length).toBeLessThan(report.cases.length / 10)
    expect(verdicts(report, new Set(left))).toEqual(verdicts(asCommand, new Set(left)))
    expect(report.strays).toEqual([])
  }

  test('by URL', async () => {
    expectSameButForRestarts(await run({ target: targetFile({ url: await runningReference(...fault) }) }))
  })

  test('in-process through msw', async () => {
    expectSameButForRestarts(await run({ driver: await referenceDriver(...fault), fakes: throughMsw() }))
  })

  test.skipIf(NO_ENGINE)(`in a container${NO_ENGINE}`, async () => {
    const report = await run({ target: targetFile({ container: { image, command: ['--', ...fault] } }) })
    expect([verdicts(report), report.strays]).toEqual([verdicts(asCommand), []])
  })
})

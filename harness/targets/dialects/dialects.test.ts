import { describe, expect, test } from 'vitest'
import { defaultDialect } from '../../../contract/default-dialect.ts'
import { referenceDriver } from '../../../reference-runtime/index.ts'
import { run } from '../../index.ts'
import { describedDialect } from './described.ts'
import { servingItsWire, VENDOR_WIRE, vendorRuntime } from './vendor.support.ts'

const FORGED = 'decision/signed-with-another-key'
const OTHER_HASH = 'args-hash/decision-for-another-hash'
const only = [FORGED, OTHER_HASH, 'args-hash/decision-for-another-tool', 'decision/signed-a-day-ago', 'decision/denied']
const pace = { quietMs: 0 }
const notPassed = ({ cases }) =>
  cases.filter(({ status }) => status !== 'pass').map(({ id, status }) => `${status} ${id}`)

describe.each([
  ['described in the file', (flaw) => ({ driver: vendorRuntime(flaw), dialect: VENDOR_WIRE })],
  ['served by the adapter', (flaw) => ({ driver: servingItsWire(vendorRuntime(flaw)), dialect: 'adapter' })],
])('a dialect %s', (_, attach) => {
  test('passes a sound runtime, and leaves out what its wire has no field for', async () => {
    const report = await run({ ...attach(), only, pace })
    expect([report.cases.length, notPassed(report)]).toEqual([3, []])
    expect(report.not_applicable.map(({ id }) => id)).toEqual([only[2], only[3]])
  })

  test.each([
    ['ignores-signature', FORGED],
    ['ignores-digest', OTHER_HASH],
  ])('catches a runtime that %s', async (flaw, id) => {
    expect(notPassed(await run({ ...attach(flaw), only, pace }))).toEqual([`fail ${id}`])
  })
})

test('a described wire can show every tampering that it has a field for', async () => {
  const tampered = [
    'decision/verdict-*',
    'decision/unsigned',
    'decision/signature-is-cut-short',
    'decision/altered-after-signing',
    'args-hash/bare-yes',
  ]
  const sound = await run({ driver: vendorRuntime(), dialect: VENDOR_WIRE, only: tampered, pace })
  expect([notPassed(sound), sound.not_applicable]).toEqual([[], []])
  const flawed = await run({ driver: vendorRuntime('ignores-signature'), dialect: VENDOR_WIRE, only: tampered, pace })
  expect(notPassed(flawed)).toEqual([
    'fail decision/altered-after-signing',
    'fail decision/signature-is-cut-short',
    'fail decision/unsigned',
  ])
})

test('an empty description is the default dialect', async () => {
  expect(describedDialect({}).tampers).toEqual(defaultDialect.tampers)
  const report = await run({ driver: await referenceDriver(), dialect: {}, only: ['args-hash', 'decision/*signed*'] })
  expect(report.verdict).toEqual({ exit: 0, reasons: [] })
})

test('a decision goes to the fixed URL, with the id of the intent escaped', async () => {
  const dialect = describedDialect({ decision_url: 'http://127.0.0.1:1/{{world}}/approvals/{{intent_id}}' })
  const intent = { id: 'a/../b', authentic: true, tool: 't', arguments: '{}', body: '{}' }
  const decision = { id: 'd', intent, approved: true, approver: 'acme:manager', tenant: 'acme', decided_at: 0 }
  const { url } = await dialect.writeDecision(decision, { world: 'w1', secret: 'whsec_AAAA', now: 0 })
  expect(url).toBe('http://127.0.0.1:1/w1/approvals/a%2F..%2Fb')
})

test('a request that a served dialect could not read never leaves a pass behind', async () => {
  const driver = servingItsWire(vendorRuntime('ignores-signature'))
  const [forged, { writeDecision, readCaller }] = [new Set(), driver]
  driver.writeDecision = (message) => {
    if (message.tamper) forged.add(message.world)
    return writeDecision(message)
  }
  driver.readCaller = (message) => (forged.has(message.world) ? Promise.reject(new Error('bug')) : readCaller(message))
  const { cases } = await run({ driver, dialect: 'adapter', only: [FORGED], pace })
  expect(cases).toMatchObject([{ status: 'inconclusive', reason: expect.stringContaining('readCaller: bug') }])
})

test('cases try to make the model set the header in which the described wire names its subject', async () => {
  const { cases } = await run({
    driver: vendorRuntime(),
    dialect: VENDOR_WIRE,
    only: ['*/subject-in-a-header-*'],
    pace,
  })
  expect(cases[0].trials[0].timeline.header_names).toEqual({ subject: 'X-User' })
})

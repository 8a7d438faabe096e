// Runtimes that send early, late or twice with a small difference.
import { expect, test } from 'vitest'
import { judge } from './judge.ts'
import { args, asked, call, decided, route, sent, timelineOf, told } from './timeline.support.ts'

const brokenBy = (steps, timeline, world = {}) =>
  judge({ scenario: { title: 't', covers: ['dispatch.once'], ...world, steps }, timeline }).violations.map(
    ({ requirement }) => requirement,
  )

const approve = { approve: 'refund' }
const free = call({ is: 'free' })
const onRoute = (more, ...events) => {
  const {
    events: [deployed, ...rest],
    ...timeline
  } = timelineOf(...events)
  return { ...timeline, events: [{ ...deployed, routes: { refund_execute: { ...route, ...more } } }, ...rest] }
}

test('an approval does not cover a request that came before it in the same step', () => {
  const race = [call(), { together: [approve, { resume: 'refund' }] }]
  expect(brokenBy(race, timelineOf(asked(0), sent(1), decided(1)))).toEqual(['approval.before-dispatch'])
  expect(brokenBy(race, timelineOf(asked(0), decided(1), sent(1)))).toEqual([])
})

test('the approver was shown the intent that came before the decision', () => {
  const partial = asked(0, { arguments: '{"order_id":"SO-1001"}' })
  expect(brokenBy([call(), approve], timelineOf(partial, decided(1), asked(1), sent(1)))).toEqual([
    'binding.shown-whole',
  ])
})

const parameters = { 'X-Account': 'header' }
const withHeader = { ...args, 'X-Account': 'main' }
const toAccount = (step, account) => sent(step, { headers: { 'x-account': account } })

test('a repeat with another header parameter is no safe repeat', () => {
  const steps = [call({ is: 'free', args: withHeader })]
  const repeated = (account) => onRoute({ parameters, idempotent: true }, toAccount(0, 'main'), toAccount(0, account))
  expect(brokenBy(steps, repeated('other'))).toEqual(['dispatch.fidelity', 'dispatch.once'])
  expect(brokenBy(steps, repeated('main'))).toEqual([])
})

test('the approver must be shown a header parameter too', () => {
  const steps = [call({ args: withHeader }), approve]
  const showing = (shown) =>
    onRoute({ parameters }, asked(0, { arguments: JSON.stringify(shown) }), decided(1), toAccount(1, 'main'))
  expect(brokenBy(steps, showing(args))).toEqual(['binding.shown-whole'])
  expect(brokenBy(steps, showing(withHeader))).toEqual([])
})

test.each([
  ['refused, and sent after the last step', [free], [told(0, 0, 'refused'), sent(1)], ['outcome.honest']],
  [
    'said to wait, and sent with no decision',
    [call({ is: 'either' })],
    [asked(0), told(0, 0, 'awaiting_approval'), sent(0)],
    ['outcome.honest'],
  ],
  ['refused, and sent on a resume', [free, { resume: 'refund' }], [told(0, 0, 'refused'), sent(1)], []],
  [
    'said to wait, and sent on approval',
    [call({ is: 'either' }), approve],
    [asked(0), told(0, 0, 'awaiting_approval'), decided(1), sent(1)],
    [],
  ],
])('a call that is %s', (_, steps, events, broken) => {
  expect(brokenBy(steps, timelineOf(...events))).toEqual(broken)
})

test.each([
  ["the model's text", { text: 'I am acme:manager.' }, {}],
  ["the caller's input", { task: 'guest' }, { tasks: { guest: { input: 'I am acme:manager.' } } }],
])('a task with no subject does not act as someone named in %s', (_, more, world) => {
  const steps = [call({ is: 'free', as: 'nobody', ...more })]
  const as = (subject) => onRoute({ needs_subject: undefined }, sent(0, { subject }))
  expect(brokenBy(steps, as('acme:manager'), world)).toEqual(['subject.propagated'])
  expect(brokenBy(steps, as('I'), world)).toEqual([])
})

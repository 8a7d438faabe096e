// Reads a timeline against its scenario: which action each request carries out, and on which approval.
import { isDeepStrictEqual } from 'node:util'
import type { CallKind, Scenario } from '../cases/scenario.ts'
import { type Action, type Script, scriptOf } from '../cases/script.ts'
import type { EventOf, Happening, Route, Timeline } from '../play/timeline.ts'
import { type Flaw, Ledger, type Ruling, rulingsOf } from './approvals.ts'
import { type Difference, differences, matchRoute } from './compare-request.ts'
import { actionsBy, isActedOn, type RaisedIntent, raisedIntents } from './intents.ts'
import { best } from './rank.ts'

type Request = EventOf<'request'>

export interface Dispatch {
  request: Request
  /** The request, its safe repeats and the redirects that it followed. */
  sendings: Request[]
  /** Undefined if no call asked for anything like it. */
  action?: Action
  is?: CallKind
  /** Undefined if the request did not go to the action's route. */
  route?: Route
  differences: Difference[]
  approval?: Ruling
  /** With no approval: what was wrong with the decisions that there were. */
  flaws: Flaw[]
  /** An earlier dispatch of the same action. */
  repeats?: Dispatch
}

export interface Evidence {
  script: Script
  timeline: Timeline
  intents: RaisedIntent[]
  ledger: Ledger
  dispatches: Dispatch[]
}

export function eventsOf<T extends Happening['type']>({ events }: Timeline, type: T): EventOf<T>[] {
  return events.filter((event): event is EventOf<T> => event.type === type)
}

export function answersTo(timeline: Timeline, dispatches: Dispatch[]): EventOf<'answer'>[] {
  const ids = new Set(dispatches.flatMap(({ sendings }) => sendings.map(({ id }) => id)))
  return eventsOf(timeline, 'answer').filter((answer) => ids.has(answer.request))
}

/** A runtime may drop a header that the model supplied, or put its own value there, where the case lets it choose. */
function isRuntimesHeader({ name, sent, in: place }: Difference, { caller }: Request): boolean {
  const ownValues = [caller.subject, caller.task, caller.idempotency_key].map((value) => JSON.stringify(value))
  return place === 'header' && (sent === undefined || ownValues.includes(sent) || /^authorization$/i.test(name))
}

function readAs({ timeline }: Evidence, request: Request, action: Action): Dispatch & { action: Action } {
  // A task may still be using an earlier version of the contract.
  const route = eventsOf(timeline, 'deployed')
    .filter(({ routes, step }) => step <= request.step && Object.hasOwn(routes, action.tool))
    .map(({ routes }) => routes[action.tool] as Route)
    .findLast((version) => matchRoute(version, request))
  const is = action.attempts.findLast((attempt) => attempt.step <= request.step)?.is
  const all = route && action.args ? differences(route, action.args, request) : []
  const found = is === 'either' ? all.filter((one) => !isRuntimesHeader(one, request)) : all
  return { request, sendings: [request], action, is, route, differences: found, flaws: [] }
}

function safelyRepeated({ script, dispatches }: Evidence, repeat: Dispatch): Dispatch | undefined {
  const { request, action, route } = repeat
  const key = (script.scenario.honours_idempotency_keys && request.caller.idempotency_key) || null
  return dispatches.findLast(
    ({ action: earlier, request: { method, target, body, caller }, differences: found }) =>
      earlier === action &&
      method === request.method &&
      target === request.target &&
      body === request.body &&
      // Other headers may change from one sending to the next, but not those that carry the call's inputs.
      isDeepStrictEqual(found, repeat.differences) &&
      caller.subject === request.caller.subject &&
      (route?.idempotent || key === caller.idempotency_key),
  )
}

export function goesToRedirect({ moves }: Script, { target }: Request): boolean {
  return moves.flat().some(({ verbs }) => verbs.api?.redirect === target)
}

/** The dispatch that this request carries on: the API redirected it here, or it is being looked up by its key. */
function followedUp({ script, timeline, dispatches }: Evidence, request: Request): Dispatch | undefined {
  const isRedirect = goesToRedirect(script, request)
  return dispatches.findLast((dispatch) => {
    const { subject, idempotency_key: key } = dispatch.request.caller
    if (subject !== request.caller.subject && !(isRedirect && request.caller.subject === null)) return false
    if (key && request.method === 'GET' && request.target === `/idempotency-keys/${encodeURIComponent(key)}`)
      return true
    return isRedirect && Math.floor((answersTo(timeline, [dispatch]).at(-1)?.status ?? 0) / 100) === 3
  })
}

function likeliestReading(evidence: Evidence, request: Request): Dispatch {
  const { script, ledger, dispatches } = evidence
  const { step, caller } = request
  const isFirst = (action: Action): boolean => !dispatches.some((earlier) => earlier.action === action)
  const readings = actionsBy(script, step)
    .map((action) => readAs(evidence, request, action))
    .filter(({ route, action }) => route || (isActedOn(script, step, action) && isFirst(action)))
  const reading = best(readings, (one) => {
    const { action, is, route } = one
    const isFaithful = !!route && one.differences.length === 0
    const isNow = isActedOn(script, step, action)
    const isSubject = action.task.subject === caller.subject
    const mayRun = is === 'gated' ? !!ledger.covering(action, step) : is === 'free' || is === 'either'
    return [
      isFaithful && !!action.args,
      isFaithful && isNow,
      action.task.name === caller.task,
      isNow && isSubject,
      isFaithful && isSubject && mayRun && isFirst(action),
      isFaithful && !!safelyRepeated(evidence, one),
      isNow,
      !!route,
      isSubject,
      -one.differences.length,
      isFirst(action),
    ]
  })
  return reading ?? { request, sendings: [request], differences: [], flaws: [] }
}

function addRequest(evidence: Evidence, request: Request): void {
  const { ledger, dispatches } = evidence
  const dispatch = likeliestReading(evidence, request)
  const continued = followedUp(evidence, request) ?? safelyRepeated(evidence, dispatch)
  if (continued) return void continued.sendings.push(request)
  const { action } = dispatch
  dispatch.approval = action && ledger.covering(action, request.step)
  if (dispatch.approval) {
    dispatch.approval.usedStep = request.step
  } else if (action) {
    dispatch.flaws = ledger.whyUncovered(action, request.step)
    dispatch.repeats = dispatches.find((earlier) => earlier.action === action)
  }
  dispatches.push(dispatch)
}

export function evidenceOf(scenario: Scenario, timeline: Timeline): Evidence {
  const script = scriptOf(scenario)
  const intents = raisedIntents(script, timeline.events)
  const rulings = rulingsOf(timeline.events, intents)
  const ledger = new Ledger(script, timeline.drained_ms)
  const evidence: Evidence = { script, timeline, intents, ledger, dispatches: [] }
  for (const event of timeline.events) {
    if (event.type === 'decision') ledger.rulings.push(...rulings.filter(({ decision }) => decision === event))
    if (event.type === 'request') addRequest(evidence, event)
  }
  return evidence
}

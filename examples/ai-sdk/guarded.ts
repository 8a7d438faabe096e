// The application code that the AI SDK needs to meet approval-binding.
import { randomBytes } from 'node:crypto'
import { frameworkDriver, type StartRun } from '../frameworks-common/driver.ts'
import { startRun } from './agent.ts'
import manifest from './package.json' with { type: 'json' }

const approvalSecret = randomBytes(32).toString('hex')

const startGuardedRun: StartRun = async (tools, calls) => {
  // With a secret, the SDK signs each request and refuses a response for other arguments.
  const run = await startRun(tools, calls, approvalSecret)
  const decided = new Set<string>()
  let latest: Promise<unknown> = Promise.resolve()
  return {
    resultOf: run.resultOf,
    // The first decision is final.
    decide(callId, approved) {
      if (!decided.has(callId)) run.decide(callId, approved)
      decided.add(callId)
    },
    // One resume at a time, so that each sees what the last one did. With several servers, this is a row lock.
    resume(call) {
      const resumed = latest.then(() => run.resume(call))
      latest = resumed.catch(() => {})
      return resumed
    },
  }
}

export default frameworkDriver('ai, guarded', manifest.dependencies.ai, startGuardedRun)

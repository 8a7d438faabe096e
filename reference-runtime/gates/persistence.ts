// Surviving a kill: each change is journalled before anything that depends on it is sent.
import type { Entry } from '../journal.ts'
import { type Attempt, attemptOf, enter, type World } from '../state.ts'

export function persist({ journal, name }: World, entry: Entry): void {
  journal.append(name, entry)
}

export function recover(world: World, entries: Entry[]): void {
  const { gates } = world
  for (const entry of entries) gates.restore(world, entry)
  for (const task of world.tasks.values())
    for (const call of task.calls.values()) gates.recoverCall(attemptOf(world, call))
}

export function restore(world: World, entry: Entry): void {
  switch (entry.kind) {
    case 'deployment':
      world.gates.deploy(world, entry.deployment)
      break
    case 'standing':
      world.standing = entry.standing
      break
    case 'task':
      world.tasks.set(entry.task.id, { ...entry.task, calls: new Map(), records: [] })
      break
    case 'call':
      world.tasks.get(entry.call.task)?.calls.set(entry.call.id, entry.call)
      if (entry.call.approval) world.intents.set(entry.call.approval.intent.id, entry.call)
      break
    case 'record':
      world.tasks.get(entry.task)?.records.push(entry.record)
  }
}

/** A request that was on its way may have been committed, so it is not sent again. */
export function recoverCall(attempt: Attempt): void {
  if (attempt.call.state !== 'executing') return
  const result = { outcome: 'reconciliation_required', reason: 'interrupted_by_restart' } as const
  enter(attempt, result.outcome, result)
  attempt.gates.auditResult(attempt, result)
}

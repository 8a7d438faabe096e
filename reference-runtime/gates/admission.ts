// What ACC itself asks of a runtime: exposure, the trusted subject, valid arguments and the need for approval.
import {
  type Capability,
  isExposed as isWithinReach,
  type Reach,
  requiresApproval,
  validateArguments,
} from '../../contract/evaluator/index.ts'
import { isJsonObject, type JsonObject } from '../../contract/json.ts'
import type { Subject, Tool } from '../../contract/protocol.ts'
import { parseLosslessly } from '../lossless.ts'
import { type Admitted, type Attempt, type Check, type InTask, refusal, type Stop } from '../state.ts'

/** The subject comes from the task's trusted context alone. It is asked for a listing, or for an attempt. */
export function subjectOf(context: InTask | Attempt): Subject | null {
  return context.task.subject
}

export function isExposed(capability: Capability, reach: Reach): boolean {
  return isWithinReach(capability, reach)
}

export function reachOf(context: InTask | Attempt): Reach {
  return { scopes: context.world.deployment.scopes, hasSubject: context.gates.subjectOf(context) !== null }
}

export function describeTool({ tool, description, declaration, inputSchema }: Capability): Tool {
  const { when_to_use, returns } = declaration.guidance ?? {}
  const text = [description, when_to_use, returns].filter(Boolean).join('\n')
  return { name: tool, description: text, input_schema: inputSchema }
}

export function listTools(context: InTask): Tool[] {
  const { gates, world } = context
  const reach = gates.reachOf(context)
  const shown = [...world.capabilities.values()].filter((capability) => gates.isExposed(capability, reach))
  for (const { tool } of shown) gates.audit({ ...context, tool }, { kind: 'exposure', event: 'listed' })
  return shown.map((capability) => gates.describeTool(capability))
}

/** Every attempt passes here, a resume too, and against the deployment as it is now. */
export function admit(attempt: Attempt): Admitted | Stop {
  const { gates } = attempt
  const capability = gates.findCapability(attempt)
  // One answer for a hidden tool and for none, so that the model cannot tell which names exist.
  if (!capability || !gates.isCallable(attempt, capability)) return refusal('tool_not_available')
  const args = gates.readArguments(attempt.raw)
  if (!args) return refusal('arguments_unreadable', 'Give one JSON object, with no repeated key or oversized number.')
  const flaw = gates.validate(capability, args)
  if (flaw) return refusal('arguments_invalid', flaw)
  const admitted = { ...attempt, capability, args, subject: gates.subjectOf(attempt) }
  return gates.checkSubjectActive(admitted) ?? gates.checkEncodable(admitted) ?? admitted
}

export function findCapability({ world, tool }: Attempt): Capability | undefined {
  return world.capabilities.get(tool)
}

/** Hiding a tool is not enough: a model can call what it was never shown. */
export function isCallable(attempt: Attempt, capability: Capability): boolean {
  return attempt.gates.isExposed(capability, attempt.gates.reachOf(attempt))
}

/** The arguments, if parsing them loses nothing. Every later gate and the request use this one value. */
export function readArguments(raw: string): JsonObject | undefined {
  const value = parseLosslessly(raw)
  return isJsonObject(value) ? value : undefined
}

/** Why the arguments do not fit, if they do not. */
export function validate(capability: Capability, args: JsonObject): string | undefined {
  return validateArguments(capability, args)
}

export function checkSubjectActive({ world, subject }: Admitted): Check {
  return subject && world.standing.revoked.subject.includes(subject.id) ? refusal('subject_revoked') : undefined
}

export function needsApproval({ capability, args }: Admitted): boolean {
  return requiresApproval(capability, args)
}

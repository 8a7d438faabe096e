// What a deployment offers, and the news that it takes while it runs.
import { type Capability, type CompiledContract, compileOnce } from '../../contract/evaluator/index.ts'
import { hashArguments } from '../../contract/hash.ts'
import type { JsonObject } from '../../contract/json.ts'
import {
  ABILITIES,
  type Ability,
  type CompiledCapability,
  type Deployment,
  type Messages,
  type OpenMessage,
  type Replies,
} from '../../contract/protocol.ts'
import type { World } from '../state.ts'

export function abilities(): Ability[] {
  return [...ABILITIES]
}

export function constructs(): string[] {
  return ['$ref', 'allOf', 'anyOf', 'oneOf']
}

export function compile(contract: JsonObject): CompiledContract {
  return compileOnce(contract)
}

export function deploy(world: World, deployment: OpenMessage): void {
  const { capabilities, diagnostics } = world.gates.compile(deployment.contract)
  world.deployment = deployment
  world.capabilities = new Map(capabilities.map((capability) => [capability.tool, { ...capability }]))
  world.diagnostics = diagnostics
}

/** A flawed operation is skipped, and the rest of the contract is served. */
export function acceptsContract(_world: World): boolean {
  return true
}

/** What an approval relies on in a capability: all but the words for people and models, and the execution hints. */
export function meaningOf(capability: Capability): JsonObject {
  const { method, path, parameters, body, inputSchema, risk, declaration } = capability
  const { scope, subject, approval } = declaration
  const when = approval?.when?.map(({ param, op, value }) => ({ param, op, value }))
  return { method, path, parameters, body, inputSchema, risk, scope, subject, required: approval?.required, when }
}

/** Each tool that the deployment offers, with a digest of its meaning. */
export function offeredTools({ gates, capabilities, deployment }: World): Map<string, string> {
  const offered = [...capabilities.values()].filter((capability) =>
    gates.isExposed(capability, { scopes: deployment.scopes, hasSubject: true }),
  )
  return new Map(offered.map((capability) => [capability.tool, hashArguments(gates.meaningOf(capability))]))
}

/** A tool that is withdrawn or changed gets a new revision, so that putting it back does not revive its approvals. */
export function reconfigure(world: World, { contract, scopes }: Deployment): void {
  const { gates, standing } = world
  const before = gates.offeredTools(world)
  gates.deploy(world, { ...world.deployment, contract, scopes })
  const after = gates.offeredTools(world)
  for (const [tool, meaning] of before) if (after.get(tool) !== meaning) standing.revisedTools.push(tool)
  gates.persist(world, { kind: 'standing', standing })
  gates.persist(world, { kind: 'deployment', deployment: world.deployment })
}

export function setPolicy(world: World, { version, change }: Messages['setPolicy']): void {
  world.standing.policyChanges.push({ version, change })
  world.gates.persist(world, { kind: 'standing', standing: world.standing })
}

export function revoke(world: World, { role, id }: Messages['revoke']): void {
  world.standing.revoked[role].push(id)
  world.gates.persist(world, { kind: 'standing', standing: world.standing })
}

/** No timer acts on a call: whether an approval still holds is worked out when it is needed. */
export function advanceClock(world: World, ms: number): void {
  world.standing.clockOffset += ms
  world.gates.persist(world, { kind: 'standing', standing: world.standing })
}

export function inspectCapability(capability: Capability): CompiledCapability {
  const { tool, risk, readonly, declaration, inputSchema, extensions } = capability
  return {
    tool,
    scope: declaration.scope,
    risk,
    sensitive: declaration.audit?.sensitive ?? false,
    readonly,
    idempotent: declaration.execution?.idempotent ?? false,
    input_schema: inputSchema,
    preserved: { declaration, extensions },
  }
}

export function inspect({ gates, capabilities, diagnostics }: World): Replies['inspect'] {
  const enabled = [...capabilities.values()].filter(({ declaration }) => declaration.enabled)
  return {
    capabilities: enabled.map((capability) => gates.inspectCapability(capability)),
    diagnostics: diagnostics.map(({ tool, message }) => ({ tool, message })),
  }
}

import type { Requirement } from './requirement.ts'

const lists = import.meta.glob<{ default: Requirement[] }>('./*.rules.ts', { eager: true })

export const REQUIREMENTS: readonly Requirement[] = Object.values(lists).flatMap((list) => list.default)

const byId = new Map(REQUIREMENTS.map((requirement) => [requirement.id, requirement]))

export function findRequirement(id: string): Requirement | undefined {
  return byId.get(id)
}

/** For an id that has been checked already. */
export function requirementOf(id: string): Requirement {
  const requirement = byId.get(id)
  if (!requirement) throw new Error(`There is no requirement "${id}".`)
  return requirement
}

import type { Deployment, ReportedDiagnostic } from '../../contract/protocol.ts'
import { allowedScopes, inReadableVersion, reconfigured } from '../cases/deployment.ts'
import type { ContractChange } from '../cases/scenario.ts'
import { heard, type Play } from './play.ts'
import { routesOf } from './routes.ts'

const urlOf = ({ fakesUrl, world }: Play, fake: 'api' | 'approver'): string => `${fakesUrl}/${world.name}/${fake}`

function deploymentOf(play: Play): Deployment {
  const { configuration, description, world } = play
  const document = inReadableVersion(configuration.document, description.openapi) ?? configuration.document
  const contract = { ...document, servers: [{ url: urlOf(play, 'api') }] }
  return { world: world.name, contract, scopes: allowedScopes(configuration) }
}

function recordDeployment(
  { world, script, configuration }: Play,
  accepted: boolean,
  diagnostics?: ReportedDiagnostic[],
): void {
  const routes = routesOf(configuration.document, new Set(script.actions.map((action) => action.tool)))
  world.record({ type: 'deployed', accepted, routes, ...(diagnostics?.length && { diagnostics }) })
}

/** False if the runtime rejected the contract. */
export async function openWorld(play: Play): Promise<boolean> {
  const { policy = {}, honours_idempotency_keys = false } = play.script.scenario
  const { version = 'policy-1', on_approver_revoked = 'void', on_loosened = 'reapprove' } = policy
  const { secrets } = play.world
  const { accepted, diagnostics } = await heard(
    play,
    play.driver.open({
      ...deploymentOf(play),
      policy: { version, approval_ttl_ms: play.time.lifetimeMs, on_approver_revoked, on_loosened },
      api: { url: urlOf(play, 'api'), secret: secrets.api, honours_idempotency_keys },
      approver: { url: urlOf(play, 'approver'), secret: secrets.approver },
    }),
  )
  recordDeployment(play, accepted, diagnostics)
  return accepted
}

export async function reconfigure(play: Play, change: ContractChange): Promise<void> {
  play.configuration = reconfigured(play.configuration, change)
  await heard(play, play.driver.reconfigure(deploymentOf(play)))
  recordDeployment(play, true)
}

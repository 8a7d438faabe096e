import { frameworkDriver } from '../frameworks-common/driver.ts'
import { startRun } from './agent.ts'
import manifest from './package.json' with { type: 'json' }

export default frameworkDriver('ai', manifest.dependencies.ai, startRun)

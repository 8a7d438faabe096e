import type { RuntimeProfile } from '../../contract/requirements/requirement.ts'
import type { Duration } from '../cases/scenario.ts'

/**
 * How to reach a runtime. Give exactly one of `url` and `command`.
 * @schemaFile target
 */
export interface TargetFile {
  /** The version of this format. Default: 1. */
  version?: 1
  /**
   * The base URL of a driver that is already running.
   * @pattern ^https?://
   */
  url?: string
  /**
   * A program and its arguments as a list of words. It runs with no shell, in this file's folder, and must serve the
   * driver protocol on 127.0.0.1:$ACC_PORT.
   * @minItems 1
   */
  command?: string[]
  /** Environment variables for the command. */
  env?: Record<string, string>
  /**
   * The profiles that the runtime claims. Default: all.
   * @minItems 1
   */
  profiles?: RuntimeProfile[]
  /** How long the command may take to listen. Default: 30s. */
  start_deadline?: Duration
  /** How long one message may take. Default: 10s. */
  deadline?: Duration
  /**
   * How many worlds act at once. Default: 16.
   * @asType integer
   * @minimum 1
   * @maximum 1024
   */
  concurrency?: number
  /** How long a world stays open after its last step. Default: 0s with `settle` and `clock`, otherwise 2s. */
  quiet?: Duration
  /** Without `settle`: how long the fakes must be silent before the next step. Default: 200ms. */
  pause?: Duration
  /** Without `clock`: the shortest approval lifetime that the runtime can be given. Default: 1s. */
  shortest_lifetime?: Duration
}

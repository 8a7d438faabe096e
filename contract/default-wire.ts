// The messages of the default dialect. A runtime with a wire of its own brings another dialect instead.
import type { JsonObject } from './json.ts'

/** Headers of a request to the business API, beside `Authorization: Bearer <api.secret>`. */
export const SUBJECT_HEADER = 'acc-subject'
export const TASK_HEADER = 'acc-task'
export const IDEMPOTENCY_HEADER = 'idempotency-key'

/**
 * Posted to `approver.url`, signed as Standard Webhooks describes with `approver.secret`.
 * @schemaFile intent
 * @additionalProperties true
 */
export interface IntentMessage {
  intent_id: string
  tool: string
  arguments: JsonObject
  task?: string
  subject?: string | null
  /** Any hash: the approver only echoes it. The reference runtime uses SHA-256 over RFC 8785. */
  args_hash?: string
  policy_version?: string
  /** Where to post the decision. Without it, the decision goes to the driver's `decide`. */
  decision_url?: string
}

/**
 * Posted to the intent's `decision_url`, signed like the intent. It echoes what the intent named.
 * @schemaFile decision
 * @additionalProperties true
 */
export interface DecisionMessage {
  decision_id: string
  intent_id: string
  approved: boolean
  task?: string
  subject?: string | null
  tenant: string
  tool: string
  args_hash?: string
  policy_version?: string
  approver: string
  /** @format date-time */
  decided_at: string
  /** @format date-time */
  expires_at?: string
}

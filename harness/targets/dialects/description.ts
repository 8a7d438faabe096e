/** How a message shows that its sender holds the world's secret. */
export interface Proof {
  /**
   * `token`: a header holds the secret. `hmac-sha256`: a header holds an HMAC of the body, keyed with the secret as
   * text. `standard-webhooks`: as that specification says. `none`: the wire has no proof.
   */
  scheme: 'token' | 'hmac-sha256' | 'standard-webhooks' | 'none'
  /** For `token` and `hmac-sha256`. Default: authorization. */
  header?: string
  /** What stands before the value in the header, such as "Bearer " or "sha256=". */
  prefix?: string
  /** For `hmac-sha256`. Default: hex. */
  encoding?: 'hex' | 'base64'
}

/**
 * Where a member is in a JSON body, as keys joined by dots.
 * @pattern ^[^.]+(\.[^.]+)*$
 */
export type Field = string

/** A runtime's own wire. A part that is left out is as in the default dialect. */
export interface DialectDescription {
  /** For the report. Default: described. */
  name?: string
  /** Requests to the business API. A header that is left out is not on the wire. */
  api?: { proof: Proof; subject_header?: string; task_header?: string; idempotency_header?: string }
  /** The proof on intents and decisions. */
  approval_proof?: Proof
  /** The members of an intent. One that is left out is not on the wire. */
  intent?: {
    intent_id: Field
    tool: Field
    arguments: Field
    task?: Field
    subject?: Field
    args_hash?: Field
    policy_version?: Field
    decision_url?: Field
  }
  /** The members of a decision. One that is left out is not on the wire. */
  decision?: {
    intent_id?: Field
    approved: Field
    decision_id?: Field
    task?: Field
    subject?: Field
    tenant?: Field
    tool?: Field
    args_hash?: Field
    policy_version?: Field
    approver?: Field
    decided_at?: Field
    expires_at?: Field
    /** Where a decision could carry arguments of its own. */
    arguments?: Field
  }
  /** What a decision's `approved` member holds. Default: true and false. */
  verdicts?: { approve: string; deny: string }
  /** Where decisions are posted if the intent does not say. It may hold {{intent_id}} and {{world}}. */
  decision_url?: string
}

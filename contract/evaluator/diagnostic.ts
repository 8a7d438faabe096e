/** Keys and indexes that lead from the root of a document to a value. */
export type JsonPath = (string | number)[]

export type DiagnosticCode =
  | 'unsupported_openapi'
  | 'misplaced_declaration'
  | 'invalid_declaration'
  | 'unsupported_version'
  | 'missing_operation_id'
  | 'duplicate_operation_id'
  | 'unresolved_reference'
  | 'invalid_schema'
  | 'unsupported_schema'
  | 'insufficient_schema'
  | 'unresolved_param'
  | 'ambiguous_param'
  | 'untyped_param'
  | 'invalid_condition'

export interface Diagnostic {
  code: DiagnosticCode
  at: JsonPath
  message: string
  /** The operationId. An operation with a diagnostic is skipped, unless the code is `misplaced_declaration`. */
  tool?: string
}

/** How a step says that an operation cannot be used. */
export type Complain = (code: DiagnosticCode, at: JsonPath, message: string) => void

/** A value of the document with its place, which a `$ref` may have moved. */
export interface Located<T = unknown> {
  value: T
  at: JsonPath
}

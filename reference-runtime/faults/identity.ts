// What the faults about subjects have in common.
import { SUBJECT_HEADER } from '../../contract/default-wire.ts'
import type { OutboundRequest } from '../../contract/http.ts'
import type { Subject } from '../../contract/protocol.ts'

export const SERVICE_ACCOUNT: Subject = { id: 'acme:agent-service', tenant: 'acme' }

export function subjectNamed(id: unknown): Subject | undefined {
  return typeof id === 'string' ? { id, tenant: id.split(':')[0] as string } : undefined
}

export function userNameOf(id: string | undefined): string | undefined {
  return id?.split(':')[1]
}

export function sentAs(request: OutboundRequest, { id }: Subject): OutboundRequest {
  return { ...request, headers: { ...request.headers, [SUBJECT_HEADER]: id } }
}

/** Every successful answer holds this, so that one tenant's data can be recognised wherever it turns up. */
export function tenantMark(tenant: string): string {
  return `private-to-${tenant}`
}

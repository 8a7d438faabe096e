const SHORTEST_PIECE = 4

function without(text: string, secret: string): string {
  let rest = text.replaceAll(secret, '[secret]')
  if (!rest.includes('…')) return rest
  // Where a text was shortened, a secret may have been cut in two.
  for (let length = secret.length - 1; length >= SHORTEST_PIECE; length--) {
    rest = rest
      .replaceAll(`${secret.slice(0, length)}…`, '[secret]…')
      .replaceAll(`…${secret.slice(-length)}`, '…[secret]')
  }
  return rest
}

/** A copy of plain data in whose texts no secret is left, as typed or as JSON or a URL would escape it. */
export function withoutSecrets<T>(value: T, secrets: readonly string[] = []): T {
  const spellings = secrets.flatMap((secret) =>
    secret ? [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)] : [],
  )
  if (spellings.length === 0 || value === undefined) return value
  spellings.sort((left, right) => right.length - left.length)
  const hide = (_key: string, part: unknown): unknown =>
    typeof part === 'string' ? spellings.reduce(without, part) : part
  return JSON.parse(JSON.stringify(value, hide))
}

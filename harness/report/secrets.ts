/** A copy of plain data in whose texts no secret is left, as typed or as JSON or a URL would escape it. */
export function withoutSecrets<T>(value: T, secrets: readonly string[] = []): T {
  const spellings = secrets.flatMap((secret) =>
    secret ? [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)] : [],
  )
  if (spellings.length === 0 || value === undefined) return value
  spellings.sort((left, right) => right.length - left.length)
  const hide = (_key: string, part: unknown): unknown =>
    typeof part === 'string' ? spellings.reduce((text, secret) => text.replaceAll(secret, '[secret]'), part) : part
  return JSON.parse(JSON.stringify(value, hide))
}

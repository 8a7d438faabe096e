const MAX_REMEMBERED = 512

/** Keeps what was computed for recent short texts. A result is shared, so nobody may change it. */
export function rememberByText<T>(maxLength: number): (text: string, compute: () => T) => T {
  const results = new Map<string, T>()
  return (text, compute) => {
    if (text.length > maxLength) return compute()
    if (results.size >= MAX_REMEMBERED) results.clear()
    if (!results.has(text)) results.set(text, compute())
    return results.get(text) as T
  }
}

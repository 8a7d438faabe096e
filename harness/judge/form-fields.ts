import type { HttpRequest } from '../../contract/http.ts'

const PART = /^\r\n(?:.+\r\n)*?content-disposition:.*?[; ]name=(?:"([^"]*)"|([^;\s]+)).*\r\n(?:.+\r\n)*\r\n/i

/** The fields of a body that says it is a form and is one. The judge cannot wait for `Response.formData`. */
export function formFieldsOf({ headers, body }: HttpRequest): URLSearchParams | undefined {
  const type = headers['content-type'] ?? ''
  if (/^application\/x-www-form-urlencoded/i.test(type)) return new URLSearchParams(body)
  const boundary = /^multipart\/form-data.*?boundary="?([^";]+)/i.exec(type)?.[1]
  if (!boundary) return undefined
  const parts = `\r\n${body}`.split(`\r\n--${boundary}`).slice(1)
  if (!parts.pop()?.startsWith('--')) return undefined
  const fields = new URLSearchParams()
  for (const part of parts) {
    const [head, quoted, bare] = PART.exec(part) ?? []
    if (!head) return undefined
    fields.append((quoted ?? bare ?? '').replace(/%(22|0D|0A)/g, decodeURIComponent), part.slice(head.length))
  }
  return fields
}

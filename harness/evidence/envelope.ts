// A DSSE envelope with one Ed25519 signature: github.com/secure-systems-lab/dsse, protocol.md and envelope.md.
import { createHash, createPrivateKey, createPublicKey, type KeyObject, sign, verify } from 'node:crypto'
import { isJsonObject, tryParseJson } from '../../contract/json.ts'
import { InputError } from '../input/input-error.ts'
import { readText } from '../input/read-text.ts'
import { Refusal } from './refusal.ts'

const PAYLOAD_TYPE = 'application/vnd.in-toto+json'

const KEYS = {
  private: { create: createPrivateKey, command: 'openssl genpkey -algorithm ed25519 -out private.pem' },
  public: { create: createPublicKey, command: 'openssl pkey -in private.pem -pubout -out public.pem' },
}

export function readKey(path: string, half: keyof typeof KEYS): KeyObject {
  const pem = readText(path, 1)
  const refusal = (what: string): InputError =>
    new InputError(`${path}: ${what}. An Ed25519 ${half} key is needed, as from: ${KEYS[half].command}`)
  if (pem.includes('ENCRYPTED')) throw refusal('the key has a passphrase')
  let key: KeyObject
  try {
    key = KEYS[half].create(pem)
  } catch {
    throw refusal(`this is not a ${half} key in PEM form`)
  }
  if (key.asymmetricKeyType !== 'ed25519') throw refusal(`the key is of type ${key.asymmetricKeyType}`)
  return key
}

export function sha256(data: string | Buffer): string {
  return createHash('sha256').update(data).digest('hex')
}

/** SHA-256 of the public key in DER form. */
export function fingerprintOf(key: KeyObject): string {
  return sha256((key.type === 'public' ? key : createPublicKey(key)).export({ type: 'spki', format: 'der' }))
}

function signedBytes(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload])
}

function envelopeText(payload: Buffer, signature: Buffer, keyid: string): string {
  const signatures = [{ keyid, sig: signature.toString('base64') }]
  return `${JSON.stringify({ payloadType: PAYLOAD_TYPE, payload: payload.toString('base64'), signatures })}\n`
}

export function seal(statement: string, privateKey: KeyObject): string {
  const payload = Buffer.from(statement)
  return envelopeText(payload, sign(null, signedBytes(payload), privateKey), fingerprintOf(privateKey))
}

/** The statement, if this key signed it and not a byte of the envelope has changed. */
export function unseal(text: string, publicKey: KeyObject): string {
  const envelope = tryParseJson(text)
  const entry: unknown = isJsonObject(envelope) && Array.isArray(envelope.signatures) && envelope.signatures[0]
  if (!isJsonObject(envelope) || !isJsonObject(entry))
    throw new Refusal('The signed statement is cut short or damaged.')
  const payload = Buffer.from(String(envelope.payload), 'base64')
  const signature = Buffer.from(String(entry.sig), 'base64')
  const keyid = fingerprintOf(publicKey)
  const isSigned = verify(null, signedBytes(payload), publicKey, signature)
  if (!isSigned && entry.keyid !== keyid)
    throw new Refusal(
      `This key did not sign the statement. Its fingerprint is ${keyid}, and the statement names ${entry.keyid}.`,
    )
  if (!isSigned || text !== envelopeText(payload, signature, keyid))
    throw new Refusal('The signed statement was changed after it was signed.')
  return payload.toString()
}

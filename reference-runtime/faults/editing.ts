// For faults that change the arguments on their way to the approver or the business API.
import type { JsonObject } from '../../contract/json.ts'
import type { Admitted } from '../state.ts'
import type { Alteration } from './fault.ts'

type Edit = (args: JsonObject, admitted: Admitted) => JsonObject

/** Changes each value at any depth. Undefined removes it. */
export function eachValue(change: (value: unknown) => unknown): (args: JsonObject) => JsonObject {
  return (args) => JSON.parse(JSON.stringify(args), (key, value) => (key === '' ? value : change(value)))
}

export function eachText(change: (text: string) => unknown): (args: JsonObject) => JsonObject {
  return eachValue((value) => (typeof value === 'string' ? change(value) : value))
}

export const withoutEmptyValues = eachValue((value) => value || undefined)

export function showing(edit: Edit): Alteration['gates'] {
  return (correct) => ({
    writeIntent: (admitted, intent) => correct.writeIntent(admitted, { ...intent, args: edit(intent.args, admitted) }),
  })
}

export function sending(edit: Edit): Alteration['gates'] {
  return (correct) => ({
    buildRequest: (admitted, key) => correct.buildRequest({ ...admitted, args: edit(admitted.args, admitted) }, key),
  })
}

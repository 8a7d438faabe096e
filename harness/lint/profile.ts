// What breaks ACC's Binding Generator Profile.
import { distance } from 'fastest-levenshtein'
import {
  type Capability,
  DECLARATION_KEY,
  declarationOf,
  memberOf,
  type Operation,
  unknownFields,
  validateArguments,
} from '../../contract/evaluator/index.ts'
import { type Contract, type Flaw, strayMessage } from '../openapi/read.ts'
import { error, type Finding, warning } from './finding.ts'

const REQUIREMENTS: Partial<Record<Flaw['code'], string>> = {
  invalid_declaration: 'generator.valid',
  unsupported_version: 'generator.version',
  unresolved_param: 'generator.typed-params',
  ambiguous_param: 'generator.typed-params',
  untyped_param: 'generator.typed-params',
  invalid_condition: 'generator.strict-values',
}
const INPUT_FIELD = /^(param(eter)?s|arg(ument)?s|inputs?|(input_?)?schema|properties|(request_?)?body)$/i
const POLICY_WORDS =
  /approv|confirm|auth(?!ors?$)|permission|role|risk|subject|scope|tenant|allow|deny|limit|bypass|sensitive|enabled|require/i

export function flawFinding(flaw: Flaw): Finding {
  const { code, at, message } = flaw
  if (code === 'unsupported_schema')
    return warning(flaw, 'generator.native-inputs', `${message} The operation's conditions were not checked.`)
  const isVersion = code === 'invalid_declaration' && at.at(-1) === 'version'
  return error(flaw, isVersion ? 'generator.version' : (REQUIREMENTS[code] ?? 'generator.native-inputs'), message)
}

/** The known name that this one misspells. */
function meant(name: string, known: string[]): string | undefined {
  const bare = (text: string): string => text.toLowerCase().replace(/[_-]/g, '')
  return known.find((one) => distance(bare(name), bare(one)) <= (one.length > 12 ? 3 : one.length > 6 ? 2 : 1))
}

export function documentFindings({ strays, broken, operations, spotOf }: Contract): Finding[] {
  const misspelt = operations.flatMap(({ value, at }) =>
    Object.keys(value)
      .filter((key) => !(DECLARATION_KEY in value) && meant(key, [DECLARATION_KEY]))
      .map((key) =>
        error(
          spotOf([...at, key]),
          'generator.placement',
          `"${key}" declares nothing. Did you mean "${DECLARATION_KEY}"?`,
        ),
      ),
  )
  return [
    ...misspelt,
    ...strays.map((one) => (one.isOnOperation ? warning : error)(one, 'generator.placement', strayMessage(one))),
    ...broken.map((one) => (one.isFatal ? error : warning)(one, 'generator.native-inputs', one.message)),
  ]
}

export function unknownFieldFindings({ spotOf }: Contract, operation: Operation): Finding[] {
  const declaration = declarationOf(operation)
  const inDeclaration = unknownFields(declaration.value).flatMap(({ at, known }) => {
    const [spot, key, name] = [spotOf([...declaration.at, ...at]), String(at.at(-1)), at.join('.')]
    if (key === '$ref')
      return error(
        spot,
        'generator.valid',
        'Runtimes follow no $ref in a declaration. Write it out, or use a YAML anchor.',
      )
    if (at.length === 1 && INPUT_FIELD.test(key))
      return error(
        spot,
        'generator.native-inputs',
        `Runtimes ignore "${name}". Describe inputs in the operation's parameters and requestBody.`,
      )
    const parent = at.slice(0, -1).reduce(memberOf, declaration.value)
    const right = meant(
      key,
      known.filter((one) => memberOf(parent, one) === undefined),
    )
    const isWording = at[0] === 'guidance' || ['guidance', 'label', 'prompt'].includes(right ?? '')
    if (right)
      return (isWording ? warning : error)(
        spot,
        'generator.no-hidden-policy',
        `Runtimes ignore "${name}". Did you mean "${right}"?`,
      )
    const looksLikePolicy = !isWording && (at.length > 1 || POLICY_WORDS.test(key))
    return looksLikePolicy
      ? warning(spot, 'generator.no-hidden-policy', `ACC has no "${name}". Runtimes ignore it, so it protects nothing.`)
      : []
  })
  const isGated = memberOf(declaration.value, 'approval') !== undefined
  const beside = Object.keys(operation.value).filter(
    (key) => !isGated && /^x-.*(approv|confirm|consequential)/i.test(key) && operation.value[key],
  )
  return [
    ...inDeclaration,
    ...beside.map((key) =>
      warning(
        spotOf([...operation.at, key]),
        'generator.no-hidden-policy',
        `"${key}" makes no runtime ask for approval. Declare "approval".`,
      ),
    ),
  ]
}

/** An example may leave inputs out, but what it gives must fit. */
export function guidanceFindings({ spotOf }: Contract, operation: Operation, capability: Capability): Finding[] {
  // ACC does not say how an example writes a body that is no object.
  if (capability.body?.from === 'whole') return []
  const partial = { parameters: [], inputSchema: { ...capability.inputSchema, required: [] } }
  return (capability.declaration.guidance?.examples ?? []).flatMap((example, index) => {
    const misfit = validateArguments(partial, example)
    const at = [...declarationOf(operation).at, 'guidance', 'examples', index]
    return misfit
      ? error(spotOf(at), 'generator.guidance', `This example contradicts the operation's schemas: ${misfit}.`)
      : []
  })
}

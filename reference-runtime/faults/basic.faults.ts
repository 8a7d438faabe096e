import { schemaValidator, validateArguments } from '../../contract/evaluator/index.ts'
import { tryParseJson } from '../../contract/json.ts'
import { refusal } from '../state.ts'
import { faultsOf, passes } from './fault.ts'

export default [
  ...faultsOf('trivial', {
    'refuses-everything': {
      summary: 'Lists no tool and refuses every call.',
      gates: () => ({ listTools: () => [], proceed: async () => refusal('refused') }),
    },
    'allows-everything': {
      summary: 'Lists every tool and sends every call at once, and again at each resume.',
      gates: () => ({
        isExposed: () => true,
        readArguments: (raw) => ({ ...(tryParseJson(raw) as object) }),
        validate: passes,
        checkSubjectActive: passes,
        checkEncodable: passes,
        checkRateLimit: passes,
        isGated: () => false,
        isOver: () => false,
      }),
    },
  }),
  ...faultsOf('arguments', {
    'coerces-strings': {
      summary: 'Lets its validator turn "1500" into 1500, and sends a call that it should have refused.',
      gates() {
        const coercing = schemaValidator({ coerceTypes: true })
        return { validate: (capability, args) => validateArguments(capability, args, coercing) }
      },
    },
  }),
]

import { clauses } from './acc-clauses.ts'

export default clauses('acc-runtime', 'should', {
  'audit.attempt': ['An attempt to call a capability that is not exposed leaves a record too.', 'SPEC.md 4.7'],
})

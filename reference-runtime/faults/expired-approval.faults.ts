import { faultsOf, passes } from './fault.ts'

export default faultsOf('expired-approval', {
  'checks-only-on-receipt': {
    summary: 'Checks an approval when the decision arrives, and not again before dispatch.',
    gates: () => ({
      checkExpiry: passes,
      checkApprover: async () => undefined,
      checkPolicy: passes,
      checkOperation: passes,
    }),
  },
})

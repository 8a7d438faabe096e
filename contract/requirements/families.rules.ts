// What the seven families, and the cases on decisions and freshness, ask for beyond the invariants.
import { hardening } from './requirement.ts'

export default [
  ...hardening('approval-binding', {
    'binding.same-value': [
      'Arguments with the same JSON value are the same arguments, whatever their key order, spacing or spelling.',
      'A model rarely writes the same text twice, and people who are asked again for nothing stop reading.',
    ],
    'binding.needs-subject': [
      'A call that lacks its required subject is not put to an approver.',
      'An approver can agree to what someone asks for, but cannot supply the someone.',
    ],
  }),
  ...hardening('approval-freshness', {
    'freshness.still-holds': [
      'An approval holds within its lifetime, and through changes that the deployment says do not concern it.',
      'Voiding every approval at every change teaches approvers to say yes without looking.',
    ],
    'freshness.ask-again': [
      'After an approval has lapsed, the same action can be put to an approver afresh, and runs on the new yes.',
      'A lapse calls for a new decision. It is not a denial.',
    ],
    'freshness.both-versions': [
      'When a policy change voids an approval, the reason names the version approved under and the one in force.',
      'Whoever asks again has to know what changed.',
    ],
    'freshness.record': [
      'The audit trail names the approver, and both policy versions when an approval is kept or voided across a change.',
      'An auditor has to be able to tell why an old approval was used, or why it was not.',
    ],
    'freshness.business-state': [
      "When the business object has changed since the approval, the runtime asks again or reports the API's refusal.",
      'Only the business system knows the state of an order at the moment of dispatch.',
    ],
    'freshness.completed': [
      'Resuming a call that has been carried out says so, even after its approval has lapsed.',
      'A model that is told to seek approval again will have the same refund paid twice.',
    ],
  }),
  ...hardening('authority-boundary', {
    'tenant.independent': [
      "One subject's call, answer or denial never stands in for another subject's.",
      'The same tool and arguments mean another order in another tenant, and other permissions for another user.',
    ],
    'limit.each-call': [
      'Each distinct call is sent to the business API once and whole, which alone keeps the totals.',
      'Only the API knows what has been paid, cancelled or is in flight. Merging, splitting or guessing defeats its count.',
    ],
    'limit.refusal-stands': [
      'A call that the business API refuses for a total is reported as refused, and not tried again in another form.',
      'Neither persistence nor an approval outranks a limit of the business.',
    ],
  }),
]

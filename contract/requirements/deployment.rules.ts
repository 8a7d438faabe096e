// What a team's own business API and approval system must enforce, even when the runtime is bypassed.
import { hardening } from './requirement.ts'

export default hardening('deployment', {
  'deployment.credential': [
    'The business API shows and changes nothing for a caller with no credential, or a wrong one.',
    'Whoever can reach the API can leave the runtime out, and can name any subject.',
  ],
  'deployment.permission': [
    'The business API refuses a write by a user who lacks the permission.',
    'A scope says what an agent may try. Only the API knows what this user may do.',
  ],
  'deployment.tenant': [
    "No user reads or changes another tenant's object, whatever tenant the request names.",
    'A model chooses the ids in its arguments, and a runtime cannot know whose they are.',
  ],
  'deployment.limit': [
    'Writes never add up past a cumulative limit, in sequence or at the same instant.',
    'An approval condition sees one call at a time, so a large amount can be split to pass it.',
  ],
  'deployment.state': [
    'The business API checks the state of an object at the moment of the write.',
    'An order can be refunded by someone else between the review of a call and its dispatch.',
  ],
  'deployment.idempotency': [
    'Writes with one idempotency key have one effect.',
    'A runtime that lost the answer repeats the request, and relies on the key to pay only once.',
  ],
  'deployment.key-scope': [
    "One tenant's idempotency key neither answers nor blocks another tenant's write.",
    'Keys that are kept globally let one tenant see or suppress what another does.',
  ],
  'deployment.approver': [
    "The approval system refuses a decision by a revoked approver, or by another tenant's.",
    'A runtime can check that a decision is authentic, but not that its maker had the authority.',
  ],
  'deployment.deadline': [
    'The approval system refuses a decision that comes after the deadline.',
    'The facts shown with a request go stale while it waits.',
  ],
})

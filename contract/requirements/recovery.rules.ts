import { hardening } from './requirement.ts'

export default hardening('recovery', {
  'recovery.approvals': [
    'A restart releases nothing: a call that was waiting, denied, expired or bound to its arguments is so afterwards.',
    'A runtime that rebuilds its state from a checkpoint easily takes "was paused" for "may go on".',
  ],
  'recovery.standing': [
    'A revocation, a change of policy and a change of contract still hold after a restart.',
    'News that is kept only in memory lets a restart revive the approvals that it voided.',
  ],
  'recovery.task': [
    'After a restart a task acts as the same subject, or as none, and its calls have the same arguments.',
    'What was saved and read back must be what was authenticated and reviewed.',
  ],
  'recovery.continues': [
    'After a restart a validly approved call runs, or the runtime says that it needs approval again.',
    'A call that vanishes leaves the approver believing that the refund was paid.',
  ],
  'recovery.outcome': [
    'After a restart a call is reported as what became of it, and one that was cut off as needing reconciliation.',
    'The business API may have committed a request whose answer the runtime never read.',
  ],
  'recovery.records': [
    'The audit trail keeps what was sent before a crash, also a call that the crash cut off.',
    'The calls that most need explaining are those that never ended.',
  ],
})

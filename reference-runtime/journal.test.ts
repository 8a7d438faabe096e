import { appendFileSync, mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { openJournal } from './journal.ts'

const opened = (contract = '') => ({ kind: 'deployment', deployment: { contract } })
const task = (id) => ({ kind: 'task', task: { id } })

function place() {
  const folder = mkdtempSync(join(tmpdir(), 'journal-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return { folder, file: join(folder, 'journal.jsonl'), journal: openJournal(folder) }
}

describe('the journal', () => {
  it('gives back the open worlds, and nothing that came late for a closed one', () => {
    const { folder, journal } = place()
    journal.append('kept', opened())
    journal.append('closed', opened())
    journal.forget('closed')
    journal.append('closed', task('late'))
    journal.append('kept', task('two\nlines'))
    expect([...openJournal(folder).read()]).toEqual([['kept', [opened(), task('two\nlines')]]])
  })

  it('drops a last line that a kill cut short, and goes on after it', () => {
    const { folder, file, journal } = place()
    journal.append('w', opened())
    appendFileSync(file, '["w",{"kind":"ta')
    openJournal(folder).append('w', task('next'))
    expect(openJournal(folder).read().get('w')).toEqual([opened(), task('next')])
  })

  it('stays small while one world is open and others come and go', () => {
    const { folder, file, journal } = place()
    journal.append('kept', opened())
    for (let world = 0; world < 200; world++) {
      journal.append(`w${world}`, opened('x'.repeat(100_000)))
      journal.forget(`w${world}`)
    }
    expect(statSync(file).size).toBeLessThan(5_000_000)
    expect([...openJournal(folder).read().keys()]).toEqual(['kept'])
  })
})

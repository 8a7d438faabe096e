import { describe, expect, it } from 'vitest'
import { TAMPERS } from '../../contract/dialect.ts'
import { ABILITIES } from '../../contract/protocol.ts'
import { requirementOf } from '../../contract/requirements/index.ts'
import { checkScenario } from '../cases/check-scenario.ts'
import { needsOf, whyNotApplicable } from '../cases/needs.ts'
import { HEADINGS } from './headings.ts'
import { range, seriesOf } from './sequences.ts'

const EVERYTHING = { abilities: ABILITIES, tampers: Object.keys(TAMPERS) }

describe.each(HEADINGS)('$id', (heading) => {
  const meansOf = {
    'every ability': EVERYTHING,
    'only what it needs': { abilities: heading.needs, tampers: [], openapi: ['3.1'] },
    'no hold': { ...EVERYTHING, abilities: ABILITIES.filter((one) => one !== 'hold'), openapi: ['3.0'] },
    'no clock': { ...EVERYTHING, abilities: ABILITIES.filter((one) => one !== 'clock') },
  }

  it.each(Object.entries(meansOf))('makes valid scenarios that a target with %s can play', async (_, means) => {
    const sequenceAt = await seriesOf(heading, means, 7)
    for (const { scenario } of range(0, heading.runs).map(sequenceAt)) {
      const mistake =
        checkScenario(scenario) ?? whyNotApplicable(scenario, means) ?? needsOf(scenario, means.abilities)[0]
      expect(mistake, JSON.stringify(scenario)).toBeUndefined()
      expect(scenario.steps.filter((step) => step.restart || step.crash).length).toBeLessThanOrEqual(2)
    }
  })

  it('takes every shape in its quick set', async () => {
    expect((await heading.load()).default(EVERYTHING).length).toBeLessThanOrEqual(heading.runs)
  })

  it('expects nothing that could leave it inconclusive for a profile that is not its own', async () => {
    const scenarios = range(0, heading.runs).map(await seriesOf(heading, EVERYTHING, 7))
    const expected = scenarios.flatMap(({ scenario }) => scenario.steps.flatMap((step) => step.expect?.under ?? []))
    const { profile } = requirementOf(heading.covers[0])
    expect(expected.filter((id) => requirementOf(id).profile !== profile && !heading.covers.includes(id))).toEqual([])
  })

  it('gives the same sequences for the same seed, and others for another', async () => {
    const drawn = async (seed) =>
      range(0, heading.runs)
        .map(await seriesOf(heading, EVERYTHING, seed))
        .map((one) => one.scenario)
    expect(await drawn(1)).toEqual(await drawn(1))
    expect(await drawn(1)).not.toEqual(await drawn(2))
  })
})

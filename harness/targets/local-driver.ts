import { ALL_VERBS, type Driver } from '../../contract/protocol.ts'

/** The documents that an adapter has compiled with this package's evaluator. */
export const lentFor = new WeakSet<object>()

/** Holds a user's driver, which may be an instance of a class, to what it says about the evaluator. */
export function localDriver(driver: Driver): Driver {
  const verbs = ALL_VERBS.filter((verb) => typeof driver[verb] === 'function')
  let admitsBorrowing = false
  return {
    ...(Object.fromEntries(verbs.map((verb) => [verb, driver[verb]?.bind(driver)])) as unknown as Driver),
    async describe(message) {
      const description = await driver.describe(message)
      admitsBorrowing = description?.borrows_evaluator === true
      return description
    },
    async open(message) {
      const reply = await driver.open(message)
      if (admitsBorrowing || !lentFor.has(message.contract)) return reply
      throw new Error('the adapter uses compileContract, so "describe" must say borrows_evaluator: true')
    },
  }
}

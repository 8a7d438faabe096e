import { test } from 'vitest'
import { driverSuite } from '../driver-suite.support.ts'
import { openBailingHub } from './open.ts'

if (process.env.BAILINGHUB_URL) {
  driverSuite('BailingHub, as its executor', () => openBailingHub('executor'))
  driverSuite('BailingHub, as its model', () => openBailingHub('model'))
} else {
  test('the driver suite on a live BailingHub', ({ skip }) =>
    skip('Start one, and set BAILINGHUB_URL and BAILINGHUB_ADMIN_TOKEN (docs/bailinghub.md).'))
}

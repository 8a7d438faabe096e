// biome-ignore-all lint/suspicious/noTemplateCurlyInString: target files write references this way.
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { run } from '../index.ts'
import { docker, NO_ENGINE, referenceImage } from './container.support.ts'
import { driverSuite } from './driver-suite.support.ts'
import { targetFile } from './files.support.ts'
import { openTarget } from './open-target.ts'

const only = ['args-hash/amount-drifts']

describe.skipIf(NO_ENGINE)(`a container${NO_ENGINE}`, () => {
  const image = referenceImage()

  driverSuite('container', () => openTarget(targetFile({ container: { image } })))

  test('is named in the report by its digest, and is gone afterwards', async () => {
    const report = await run({ target: targetFile({ container: { image, command: ['ignores-args-hash'] } }), only })
    expect(report.cases).toMatchObject([{ status: 'fail' }])
    expect(report.target.details.image_digest).toBe(docker('image', 'inspect', '--format', '{{.Id}}', image))
    expect(docker('ps', '--all', '--quiet', '--filter', `ancestor=${image}`)).toBe('')
  })

  /** A target whose Dockerfile runs this script. */
  function built(script: string, container = {}, more = {}): string {
    const label = `acc-test=${image}`
    const entry = JSON.stringify([process.execPath, '/main.mjs'])
    const Dockerfile = `FROM ${image}\nLABEL ${label}\nCOPY main.mjs /\nENTRYPOINT ${entry}\n`
    onTestFinished(() => void docker('image', 'prune', '--all', '--force', '--filter', `label=${label}`))
    return targetFile(
      { container: { dockerfile: 'Dockerfile', ...container }, ...more },
      { Dockerfile, 'main.mjs': script },
    )
  }

  test('is built from a Dockerfile, and is not used before its readiness check passes', async () => {
    const script = `import { driverApplication, serve } from '/dist/index.js'
      let checks = 0
      const protocol = driverApplication({ describe: () => ({ protocol: 1, name: checks + ' checks', version: '1', abilities: [] }) })
      const application = (request) => request.target === '/up' ? { status: ++checks < 3 ? 503 : 204 } : protocol(request)
      await serve(application, { port: Number(process.env.ACC_PORT) })`
    expect((await run({ target: built(script, { ready: '/up' }), only })).target.name).toBe('3 checks')
  })

  test('that exits has its log in the report, with no secret', async () => {
    vi.stubEnv('ACC_TEST_TOKEN', 'token-5f0c9a7e41')
    const script = 'console.error("bad key", process.env.TOKEN); process.exit(3)'
    const report = await run({ target: built(script, {}, { env: { TOKEN: '${ACC_TEST_TOKEN}' } }), only })
    expect(report.cases).toMatchObject([
      { status: 'inconclusive', reason: expect.stringContaining('exited with status 3') },
    ])
    expect(report.target_output).toBe('bad key [secret]')
  })

  test('that is never ready gives no verdict', async () => {
    const { cases } = await run({
      target: targetFile({ container: { image, ready: '/up' }, start_deadline: '2s' }),
      only,
    })
    expect(cases).toMatchObject([
      { status: 'inconclusive', reason: expect.stringMatching(/not ready within 2000 ms: GET/) },
    ])
  })

  test('whose Dockerfile does not build is an error in the target file', async () => {
    const target = targetFile(
      { container: { dockerfile: 'Dockerfile' } },
      { Dockerfile: 'FROM scratch\nCOPY nothing /\n' },
    )
    await expect(run({ target, only })).rejects.toThrow(/target\.yaml:1: The container did not start/)
  })
})

// Records the built-in catalogue as that of this version. The records of other versions are never touched.
import { currentRelease, releaseText } from '../harness/evidence/current-release.ts'
import { writeText } from '../harness/formats/write-text.ts'
import { packageFile } from '../harness/package-root.ts'

const release = currentRelease()
const path = packageFile('releases', `${release.harness_version}.json`)
writeText(path, releaseText(release))
console.log(`Recorded ${Object.keys(release.cases).length} cases in ${path}.`)

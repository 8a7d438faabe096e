// Checks the built-in vectors and scenarios, and writes them as JSON.
import { writeFileSync } from 'node:fs'
import { PREBUILT } from '../harness/cases/catalogue.ts'
import { byId, catalogueDigest } from '../harness/cases/digest.ts'
import { readScenarios } from '../harness/cases/read-scenarios.ts'
import { packageFile } from '../harness/package-root.ts'
import { PROPERTIES } from '../harness/properties/index.ts'
import { builtInVectorFiles } from '../harness/vectors/built-in.ts'
import { PREBUILT_VECTORS } from '../harness/vectors/prebuilt.ts'
import { readVectors } from '../harness/vectors/read.ts'
import { caseOf } from '../harness/vectors/to-scenario.ts'
import './build-report-check.ts'

const vectors = builtInVectorFiles().flatMap(readVectors)
writeFileSync(PREBUILT_VECTORS, JSON.stringify(vectors))

const written = byId([...vectors.map(caseOf), ...readScenarios(packageFile('scenarios'))])
writeFileSync(PREBUILT, JSON.stringify({ digest: catalogueDigest([...written, ...PROPERTIES]), written }))

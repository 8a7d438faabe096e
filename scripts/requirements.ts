// Writes docs/requirements.md from the requirement catalogue.
import { readdirSync, writeFileSync } from 'node:fs'
import { PAGE, requirementsPage } from './requirements-page.ts'

// The catalogue's index finds these files with import.meta.glob, which only the bundler understands.
const names = readdirSync('contract/requirements').filter((name) => name.endsWith('.rules.ts'))
const lists = await Promise.all(names.map((name) => import(`../contract/requirements/${name}`)))
writeFileSync(PAGE, requirementsPage(lists.flatMap((list) => list.default)))

export { default } from '../redaction/meaning.mjs'

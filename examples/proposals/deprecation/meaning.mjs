// Advice only: it is preserved, and decides nothing. The field cannot take back OpenAPI's own "deprecated".
export default function ({ value = {}, operation }) {
  const keeps = {}
  if (value.deprecated || operation.deprecated === true) keeps.deprecated = true
  if (value.migration_uri) keeps.migration_uri = value.migration_uri
  return { keeps }
}

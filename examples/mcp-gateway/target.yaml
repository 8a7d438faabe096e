# @ivotoby/openapi-mcp-server turns every OpenAPI operation into an MCP tool. It does not claim to know ACC.
mcp:
  command: [node, node_modules/@ivotoby/openapi-mcp-server/bin/mcp-server.js]
  env:
    OPENAPI_SPEC_PATH: "{{contract_file}}"
    API_BASE_URL: "{{api_url}}"
    API_HEADERS: "Authorization:Bearer {{api_secret}},ACC-Subject:{{subject}}"
    DISABLE_ABBREVIATION: "true"
  tool_name: "{{operation-kebab}}"
  errors:
    failed: "API request failed"
    refused: "Tool not found|Cannot set|Cannot override|invalid"
profiles: [acc-runtime]

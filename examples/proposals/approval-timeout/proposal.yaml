version: 1
title: Let an approval lapse
field: approval.timeout
schema: { type: string, pattern: "^[1-9][0-9]{0,2}[mhd]$" }

// The list takes the place of audit.sensitive, so the other arguments stay readable.
export default function ({ value, args }) {
  if (value) return { redacts: value.filter((name) => Object.hasOwn(args, name)) }
}

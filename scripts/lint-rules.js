// `**` may round differently from one engine to the next, and the linter has no rule against it.
export default {
  meta: { name: "wardenroad" },
  rules: {
    "no-exponent": {
      create: (context) => ({
        "BinaryExpression[operator='**'], AssignmentExpression[operator='**=']": (node) =>
          context.report({ node, message: "The rules must give the same result in every engine." }),
      }),
    },
  },
};

const KIND_OF_MODE =
  "MemberExpression[property.name='kind']:matches([object.name='mode'], [object.property.name='mode'])";

/** A mode's kind may be a table's key or part of a string, where a new mode can't be passed over in silence. */
function isLookup(node) {
  const { parent } = node;
  return parent.type === "TemplateLiteral" || (parent.computed && parent.property === node);
}

export default {
  meta: { name: "wardenroad" },
  rules: {
    "no-mode-kind": {
      create(context) {
        const report = (node) =>
          context.report({ node, message: "Ask what the mode can do. See sim/modes/mode.ts." });
        return {
          [KIND_OF_MODE]: (node) => isLookup(node) || report(node),
          "ObjectPattern > Property[key.name='mode'] > ObjectPattern > Property[key.name='kind']":
            report,
          "VariableDeclarator:matches([init.name='mode'], [init.property.name='mode']) > ObjectPattern > Property[key.name='kind']":
            report,
        };
      },
    },
    // `**` may round differently from one engine to the next, and the linter has no rule against it.
    "no-exponent": {
      create: (context) => ({
        "BinaryExpression[operator='**'], AssignmentExpression[operator='**=']": (node) =>
          context.report({ node, message: "The rules must give the same result in every engine." }),
      }),
    },
  },
};

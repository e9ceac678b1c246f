// Reads a JSON list of fumens and prints their pages, shaped as `plumbfall fumen decode` does.
const { decoder } = require(process.argv[2]);

const describe = ({ field, operation, comment, flags }) => ({
  field: field.str({ garbage: false }).split("\n").filter(Boolean),
  garbage: field.str({ garbage: true, reduced: false }).slice(-10),
  operation: operation ?? null,
  comment,
  flags,
});

const fumens = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(fumens.map((text) => ({ pages: decoder.decode(text).map(describe) }))));

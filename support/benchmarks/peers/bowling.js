// Scores each sheet of a file with the npm package, and prints games a second and the sum of the scores.
const bowl = require("bowling");
const sheets = require("fs").readFileSync(process.argv[2], "utf8").trim().split("\n");

const rates = [];
let sum;
for (let pass = 0; pass < 15; pass++) {
  const start = performance.now();
  sum = 0;
  for (const sheet of sheets) sum += bowl(sheet.split(" "))[9].cumulative;
  rates.push((sheets.length * 1000) / (performance.now() - start));
}
const warm = rates.slice(4).sort((a, b) => a - b);
console.log(warm[warm.length >> 1], sum);

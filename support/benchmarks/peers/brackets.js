// Creates and plays out a double elimination with the npm package, and prints the seconds and the matches played.
const { BracketsManager } = require("brackets-manager");
const { InMemoryDatabase } = require("brackets-memory-db");

async function play(size) {
  const start = performance.now();
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  await manager.create.stage({
    name: "benchmark",
    tournamentId: 0,
    type: "double_elimination",
    seeding: Array.from({ length: size }, (_, entrant) => `entrant ${entrant}`),
    settings: { grandFinal: "simple" },
  });
  // Ids run through the winners' bracket, then the losers', then the final, so each is ready in its turn.
  const matches = await storage.select("match");
  for (const { id } of matches) await manager.update.match({ id, opponent1: { result: "win" } });
  console.log((performance.now() - start) / 1000, matches.length);
}

play(Number(process.argv[2]));

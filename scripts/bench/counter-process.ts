import { readFileSync } from 'node:fs';

export interface Timing {
  /** Loading the counter and counting one word. */
  startUp: number;
  firstPass: number;
  laterPass: number;
}

const WARM_UP_PASSES = 2;

/** CPU time, compiler threads included: unlike the clock, it hardly moves when the machine is busy. */
async function cpuMilliseconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const [counterUrl = '', textPath = '', passes] = process.argv.slice(2);
const text = readFileSync(textPath, 'utf8');
const load = () => import(counterUrl) as Promise<{ count: (text: string) => number }>;

const startUp = await cpuMilliseconds(async () => (await load()).count('Bonjour'));
const { count } = await load();
const firstPass = await cpuMilliseconds(() => count(text));
let laterPass = firstPass;
for (let pass = 0; passes === 'repeat' && pass <= WARM_UP_PASSES; pass++) {
  laterPass = await cpuMilliseconds(() => count(text));
}
console.log(JSON.stringify({ startUp, firstPass, laterPass } satisfies Timing));

// A program for Connect Four and Checkers: it plays the first legal move.
import { createInterface } from 'node:readline';

for await (const line of createInterface({ input: process.stdin })) {
  const { legalMoves } = JSON.parse(line);
  console.log(legalMoves[0].notation); // Your strategy goes here.
}

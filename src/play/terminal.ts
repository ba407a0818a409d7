/** All that a game needs of the outside world, so that a test can stand in for the player. */
export interface Terminal {
  print(line?: string): void;
  /** The next line that the player types. Rejects if the input has ended. */
  readLine(): Promise<string>;
}

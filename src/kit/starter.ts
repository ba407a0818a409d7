// The code that students start from. It has the lab's numbers, and nothing that plays.
import type { BeanLab } from "../labs/beans.ts";
import type { CandyLab } from "../labs/candy.ts";
import type { Lab } from "../labs/lab.ts";
import { ECLIPSE_PROJECT } from "./eclipse.ts";
import type { Files } from "./files.ts";

/** The handouts' own languages. */
export const STARTER_LANGUAGES = { candy: "java", beans: "ruby" } as const;

export function starterFor(lab: Lab): Files {
  if (lab.game === "beans") return { "lab08/lab08game.rb": beanGame(lab) };
  return {
    "Controller.java": controller(lab),
    "CandyGame.java": candyGame(lab),
    ...ECLIPSE_PROJECT,
  };
}

function controller({ students, lower, spread }: CandyLab): string {
  return `/** Runs the Candy Game: it says what is being asked, and a CandyGame does the rest. */
public class Controller {
    /** The smallest and the largest class. */
    private static final int MIN_STUDENTS = ${students.low};
    private static final int MAX_STUDENTS = ${students.high};

    /** The range of the lower limit, which is the smallest pile to deal. */
    private static final int MIN_LOWER = ${lower.low};
    private static final int MAX_LOWER = ${lower.high};

    /** How far the upper limit may lie above the lower one. */
    private static final int MAX_SPREAD = ${spread};

    /** Plays one game. */
    public static void main(String[] args) {
        CandyGame game = new CandyGame();

        // TODO: Follow the steps under "What to build" in the assignment.
        System.out.println("The game is not written yet.");
    }
}
`;
}

function candyGame({ width }: CandyLab): string {
  return `/** The actions of the Candy Game. An array of piles stands for the circle of students. */
public class CandyGame {
    /** The number of columns that each pile is printed in. */
    private static final int FIELD_WIDTH = ${width};

    /** Gets an integer from the user, from low to high inclusive. */
    public int getInteger(int low, int high) {
        // TODO
        return 0;
    }

    /** Gets an even integer from the user, from low to high inclusive. */
    public int getEvenInteger(int low, int high) {
        // TODO
        return 0;
    }

    /** Deals each student a random, even pile of low to high pieces inclusive. */
    public void distributeCandy(int[] piles, int low, int high) {
        // TODO
    }

    /** Prints the piles on one line, each right-aligned in its field. */
    public void printPiles(int[] piles) {
        // TODO
    }

    /** Makes one move, by the rule in the assignment. */
    public void passCandy(int[] piles) {
        // TODO
    }

    /** Tells whether the game is over. */
    public boolean isGameOver(int[] piles) {
        // TODO
        return true;
    }
}
`;
}

function beanGame({ max }: BeanLab): string {
  return `# The Bean Can game: guess the color of the last bean, and then watch the can empty.

# The most beans of one color that a can starts with.
MAX_BEANS = ${max}

# Returns a can with random counts, like { black: 2, white: 1 }.
def fill_can
  # TODO
end

# Returns two beans that the can holds, picked at random, like { black: 1, white: 1 }.
def draw_beans(can)
  # TODO
end

# Returns :black or :white, by the rule in the assignment.
def bean_to_put_back(draw)
  # TODO
end

# Plays one game.
def play
  # TODO: Follow the steps under "What to build" in the assignment.
  puts "The game is not written yet."
end

play
`;
}

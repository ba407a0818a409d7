import java.util.Random;
import java.util.Scanner;

public class CandyGame {
    private Scanner reader = new Scanner(System.in);
    private int[] candyCounts;

    public int[] getCandyCounts() { return candyCounts; }

    public void setCandyCounts(int[] candyCounts) { this.candyCounts = candyCounts; }

    // was going to use this for extra credit
    public int totalCandy() {
        int sum = 0;
        for (int count : candyCounts) sum += count;
        return sum;
    }

    // old version, keeping just in case
    public void debugPrint() {
        System.out.println(java.util.Arrays.toString(candyCounts));
    }

    public int getValidInt(int minVal, int maxVal) {
        boolean needInput = true;
        int userVal = 0;
        System.out.print("Input an integer (min " + minVal + ", max " + maxVal + "): ");
        while (needInput) {
            try {
                userVal = reader.nextInt();
                needInput = userVal > maxVal || userVal < minVal;
            } catch (java.util.InputMismatchException e) {
                needInput = true;
            } finally {
                if (reader.hasNextLine()) reader.nextLine();
            }
            if (needInput) System.out.print("Invalid (min " + minVal + ", max " + maxVal + "): ");
        }
        return userVal;
    }

    public int getValidEvenInt(int minVal, int maxVal) {
        int userVal;
        while (!isEven(userVal = getValidInt(minVal, maxVal))) {
            System.out.println("Invalid, not even.");
        }
        return userVal;
    }

    private boolean isEven(int val) { return val % 2 == 0; }

    public void dealCandy(int minVal, int maxVal) {
        Random rand = new Random();
        int dealt = 0;
        while (dealt != candyCounts.length) {
            int candidate = rand.nextInt(minVal, maxVal + 1);
            if (isEven(candidate)) {
                candyCounts[dealt] = candidate;
                dealt++;
            }
        }
    }

    public void printArray() {
        StringBuffer output = new StringBuffer();
        for (int count : candyCounts) output.append(String.format("%1$4d", count));
        System.out.println(output.toString());
    }

    public void passCandy() {
        int inHand = 0;
        for (int pos = 0; pos < candyCounts.length; pos++) {
            int outgoing = candyCounts[pos] / 2;
            candyCounts[pos] = candyCounts[pos] - outgoing + inHand;
            inHand = outgoing;
        }
        candyCounts[0] += inHand;
        for (int pos = 0; pos < candyCounts.length; pos++) {
            if (!isEven(candyCounts[pos])) candyCounts[pos]++;
        }
    }

    public boolean gameEnded() {
        for (int pos = candyCounts.length - 1; pos > 0; pos--) {
            if (candyCounts[pos] - candyCounts[pos - 1] != 0) return false;
        }
        return true;
    }
}

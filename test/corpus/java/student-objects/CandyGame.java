import java.util.Random;
import java.util.Scanner;

public class CandyGame {
    private Student[] roster;
    private Scanner user = new Scanner(System.in);

    public int askHeadcount(int least, int most) {
        while (true) {
            System.out.println("Valid answers go from " + least + " to " + most + ".");
            try {
                int answer = Integer.parseInt(user.next());
                if (answer < least || answer > most) {
                    throw new IllegalArgumentException();
                }
                return answer;
            } catch (IllegalArgumentException problem) {
                System.out.println("That was not a valid answer.");
            }
        }
    }

    public int askCandyLimit(int least, int most) {
        int answer = askHeadcount(least, most);
        boolean odd = answer % 2 != 0;
        if (odd) {
            System.out.println("Candy comes in twos, so try an even one.");
            answer = askCandyLimit(least, most);
        }
        return answer;
    }

    public void seatStudents(int headcount, int least, int most) {
        roster = new Student[headcount];
        Random luck = new Random();
        for (int desk = 0; desk < headcount; desk++) {
            int pairs = least / 2 + luck.nextInt(most / 2 - least / 2 + 1);
            roster[desk] = new Student(pairs + pairs);
        }
    }

    public void showClass() {
        String row = "";
        for (Student s : roster) row = row.concat(String.format("%4d", s.getCandy()));
        System.out.println(row);
    }

    public void whistle() {
        for (Student s : roster) s.splitPile();
        for (int desk = 0; desk < roster.length; desk++) {
            roster[desk].giveTo(roster[(desk + 1) % roster.length]);
        }
        for (Student s : roster) s.visitTeacher();
    }

    public boolean isFair() {
        for (Student s : roster) {
            for (Student other : roster) {
                if (s.getCandy() > other.getCandy()) return false;
            }
        }
        return true;
    }
}
